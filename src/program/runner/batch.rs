//! Builds many variants of one source at the price of one start of the compiler.

use super::merge::{self, VARIANT};
use super::process::{Invocation, Limits, Workshop};
use super::program::Compiled;
use super::sanitized::{self, Sanitized};
use super::unit::Unit;
use crate::engine::progress::Progress;
use crate::judge::problem::Problem;
use crate::program::source::{Language, Source};
use anyhow::Result;
use std::sync::OnceLock;
use std::time::Duration;

/// Java starts sooner without its best compiler.
const QUICK_JAVA: &[&str] = &["-XX:TieredStopAtLevel=1"];

/// A variant, with its place among those of its batch.
type Numbered<'a> = (usize, &'a Source);

pub struct Batcher<'a> {
    original: &'a Compiled,
    problem: &'a Problem,
    flags: Vec<&'static str>,
    progress: Progress<'a>,
    /// Whether the original itself builds in the form of a batch. Asked only after a failure.
    can_merge: OnceLock<bool>,
}

pub struct Batch<'a> {
    pub workshop: Workshop<'a>,
    /// How to start each variant that compiles.
    pub starts: Vec<Option<Invocation>>,
}

impl<'a> Batcher<'a> {
    /// With `checks_memory`, a variant stops at any bad access that the tester would find.
    pub fn new(
        original: &'a Compiled,
        problem: &'a Problem,
        checks_memory: bool,
        progress: Progress<'a>,
    ) -> Self {
        let source = &original.source;
        let mut flags = match source.language {
            Language::C | Language::Cpp => {
                [sanitized::unoptimised(source.language), vec![sanitized::RUBBISH]].concat()
            }
            Language::Rust => vec!["-Cdebug-assertions=off", "-Cdebuginfo=0"],
            // One run must report the errors of every variant.
            Language::Java => {
                vec!["-proc:none", "-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW"]
            }
            Language::Python => Vec::new(),
        };
        // Without optimisation a missing return does no harm, and every variant would pass.
        if let Sanitized::Reporting(_) | Sanitized::Trapping(_) = original.sanitized {
            flags.extend(sanitized::TRAPPING.iter().chain(&["-fsanitize=return"]));
        }
        if checks_memory && let Sanitized::Reporting(_) = original.sanitized {
            flags.extend(["-fsanitize=address", sanitized::library_checks(source)]);
        }
        Self { original, problem, flags, progress, can_merge: OnceLock::new() }
    }

    pub fn build(&self, variants: &[Source]) -> Result<Batch<'a>> {
        let workshop = Workshop::new(self.original.source.name.clone(), self.progress)?;
        let mut batch = Batch { workshop, starts: vec![None; variants.len()] };
        self.build_some(&mut batch, Vec::from_iter(variants.iter().enumerate()))?;
        for start in batch.starts.iter_mut().flatten() {
            start.answer_file = self.original.unit.answer_file();
            start.environment.push(("ASAN_OPTIONS", "detect_leaks=0:symbolize=0".into()));
        }
        Ok(batch)
    }

    fn build_some(&self, batch: &mut Batch, mut variants: Vec<Numbered>) -> Result<()> {
        while !variants.is_empty() {
            if self.can_merge.get() == Some(&false) {
                return variants.iter().try_for_each(|&variant| self.build_alone(batch, variant));
            }
            let Err(messages) = self.build_together(batch, &variants)? else { break };
            let refused = merge::refused(&messages);
            let before = variants.len();
            let rest = Vec::from_iter(
                variants.iter().copied().filter(|(number, _)| !refused.contains(number)),
            );
            if (rest.is_empty() || rest.len() == before) && !self.original_merges()? {
                continue;
            } else if rest.len() < before {
                variants = rest;
            } else if before > 1 {
                // The messages blame none, so the culprit is sought by halves.
                let second_half = variants.split_off(before / 2);
                self.build_some(batch, second_half)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn original_merges(&self) -> Result<bool> {
        if self.can_merge.get().is_none() {
            let workshop = Workshop::new(self.original.source.name.clone(), self.progress)?;
            let mut batch = Batch { workshop, starts: vec![None] };
            let built = self.build_together(&mut batch, &[(0, &self.original.source)])?;
            let _ = self.can_merge.set(built.is_ok());
        }
        Ok(self.can_merge.get() == Some(&true))
    }

    /// Builds all of `variants`, or returns the compiler's messages.
    fn build_together(
        &self,
        batch: &mut Batch,
        variants: &[Numbered],
    ) -> Result<Result<(), String>> {
        let (workshop, compiler) = (&batch.workshop, &self.original.compiler);
        let units = Vec::from_iter(
            variants.iter().map(|&(number, source)| (number, Unit::new(source, self.problem))),
        );
        let merged = merge::merge(&units);
        merged.files.iter().try_for_each(|(name, text)| workshop.write(name, text))?;
        let product = format!("from{}", variants[0].0);
        if compiler.language != Language::Python {
            let run = compiler.compile(workshop, &merged.to_compile, &self.flags, &product)?;
            if !run.ending.is_success() {
                return Ok(Err(run.messages));
            }
        }
        let start = |product: &str| {
            compiler.start(workshop, product, Limits::MOST_MEGABYTES / 4, QUICK_JAVA)
        };
        if compiler.language == Language::Cpp {
            // One variant's global initialiser can crash them all, so none is run first.
            let none = start(&product).setting(VARIANT, "-1");
            let run =
                workshop.run(&none, "", Limits::of_time(Duration::from_secs(1)), "building")?;
            if !run.ending.is_success() {
                return Ok(Err(String::new()));
            }
        }
        for (at, &(number, _)) in variants.iter().enumerate() {
            let entry = merged.entries.get(at).unwrap_or(&product);
            batch.starts[number] = Some(start(entry).setting(VARIANT, number.to_string()));
        }
        Ok(Ok(()))
    }

    fn build_alone(&self, batch: &mut Batch, (number, source): Numbered) -> Result<()> {
        let (workshop, compiler) = (&batch.workshop, &self.original.compiler);
        let (unit, product) = (Unit::new(source, self.problem), format!("alone{number}"));
        unit.write(workshop)?;
        if compiler.compile(workshop, &unit.to_compile, &self.flags, &product)?.ending.is_success()
        {
            batch.starts[number] =
                Some(unit.start(workshop, compiler, &product, Limits::MOST_MEGABYTES / 4));
        }
        Ok(())
    }

    /// How many variants are best built at a time.
    pub fn size(&self) -> usize {
        match self.original.source.language {
            _ if self.can_merge.get() == Some(&false) => 1,
            Language::Python => 8,
            Language::Java | Language::Rust => 24,
            Language::C | Language::Cpp => 48,
        }
    }
}
