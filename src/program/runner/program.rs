//! A program that is ready to run.

use super::compiler::Compiler;
use super::messages::{self, Diagnostic};
use super::process::{Invocation, Workshop};
use super::sanitized::{self, Sanitized};
use super::unit::Unit;
use crate::program::source::{Language, Source};
use anyhow::Result;

pub struct Program<'a> {
    pub workshop: Workshop<'a>,
    pub start: Invocation,
    /// `None` for an executable.
    pub compiled: Option<Compiled>,
}

pub struct Compiled {
    pub source: Source,
    pub compiler: Compiler,
    pub unit: Unit,
    pub sanitized: Sanitized,
    pub warnings: Vec<Diagnostic>,
    /// The first error under the judge's standard, if it was built under another.
    pub refusal: Option<Diagnostic>,
}

impl Program<'_> {
    pub fn source(&self) -> Option<&Source> {
        self.compiled.as_ref().map(|compiled| &compiled.source)
    }

    pub fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    /// A few lines of what the program wrote to standard error, fit to show.
    pub fn excerpt(&self, messages: &str) -> Vec<String> {
        let unit = self.compiled.as_ref().map(|compiled| &compiled.unit);
        messages::of_program(&self.workshop, unit, messages)
    }

    /// Builds C or C++ as an editor does, without optimisation, and with every local variable
    /// starting at zero where the compiler can do that.
    pub fn build_unoptimised(&self) -> Result<Option<Invocation>> {
        let Some(Compiled { source, compiler, unit, .. }) = &self.compiled else { return Ok(None) };
        if !source.language.is_c_family() {
            return Ok(None);
        }
        let mut flags = sanitized::unoptimised(source.language);
        flags.push("-ftrivial-auto-var-init=zero");
        let run = compiler.compile(&self.workshop, &unit.to_compile, &flags, "unoptimised")?;
        Ok(run.ending.is_success().then(|| unit.start(&self.workshop, compiler, "unoptimised", 0)))
    }
}
