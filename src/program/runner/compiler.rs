//! The commands with which a judge builds and starts a program in each language.

use super::MEGABYTE;
use super::process::{Invocation, Limits, Run, Workshop};
use super::tools::{self, Tool};
use crate::judge::problem::Judge;
use crate::program::source::Language;
use crate::text::wording::named;
use anyhow::{Result, bail};
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::time::Duration;

pub const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };

/// Each standard, newest first, under all the names that compilers have known it by.
const C_STANDARDS: &[&str] = &["gnu2x", "gnu17", "gnu11", "gnu99", "gnu89"];
const CPP_STANDARDS: &[&str] = &[
    "gnu++23", "gnu++2b", "gnu++20", "gnu++2a", "gnu++17", "gnu++1z", "gnu++14", "gnu++11",
    "gnu++98",
];

/// Judges accept old C that GCC 14 and Clang 16 refuse. Older compilers ignore these flags.
const OLD_C: &[&str] = &[
    "-fpermissive",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];

/// Only GCC's library has this header. The copy is found last, so only where it is lacking.
const ALL_HEADERS: &str = include_str!("stdc++.h");

pub struct Compiler {
    pub language: Language,
    pub tool: Tool,
    /// The flag for the standard of C or C++.
    pub standard: &'static str,
    defines_online_judge: bool,
    /// The folder of the headers that we supply.
    supplied: PathBuf,
}

impl Compiler {
    pub fn new(language: Language, judge: &Judge, workshop: &Workshop) -> Result<Self> {
        if language == Language::Cpp {
            workshop.write("supplied/bits/stdc++.h", ALL_HEADERS)?;
        }
        let (tool, standard) = (tools::find(language, workshop)?, judge.standard(language).value());
        Ok(Self {
            language,
            tool,
            standard,
            defines_online_judge: judge.defines_online_judge,
            supplied: workshop.path("supplied"),
        })
    }

    /// Builds `files` into `product`. Flags that the compiler does not know are left out, unless
    /// they ask for a sanitizer, and a standard that it lacks gives way to its newest.
    pub fn compile(
        &self,
        workshop: &Workshop,
        files: &[String],
        flags: &[&str],
        product: &str,
    ) -> Result<Run> {
        let mut flags = Vec::from_iter(flags.iter().map(|&flag| flag.to_owned()));
        if self.language.is_c_family() && !flags.iter().any(|flag| flag.starts_with("-std=")) {
            flags.push(self.standard.into());
        }
        loop {
            let command = self.command(workshop, files, &flags, product);
            let mut run = workshop.run_tool(&command, BUILD_LIMITS, "building")?;
            run.messages += &run.output.content;
            if run.ending.is_success() || !run.ending.has_exited() {
                return Ok(run);
            } else if run.messages.trim().is_empty() {
                let tool = named(command.words[0].as_ref());
                bail!(
                    "{tool} gave no message, and ended with {}: is it installed whole?",
                    run.ending
                );
            }
            let is_unknown =
                |flag: &String| !flag.contains("sanitize") && is_unknown(flag, &run.messages);
            let Some(at) = flags.iter().position(is_unknown) else { return Ok(run) };
            match self.older_standard(&flags[at]) {
                Some(older) => flags[at] = older,
                None => drop(flags.remove(at)),
            }
        }
    }

    fn older_standard(&self, flag: &str) -> Option<String> {
        let standards = if self.language == Language::C { C_STANDARDS } else { CPP_STANDARDS };
        let year = &flag.strip_prefix("-std=").map(|_| &flag[flag.len() - 2..])?;
        let at = standards.iter().position(|standard| standard.ends_with(year))?;
        Some(format!("-std={}", standards.get(at + 1)?))
    }

    fn command(
        &self,
        workshop: &Workshop,
        files: &[String],
        flags: &[String],
        product: &str,
    ) -> Invocation {
        // The messages are read, so they must be in English.
        let tool = self.tool.command.clone().setting("LC_ALL", "").setting("LC_MESSAGES", "C");
        let if_defined = |flag| self.defines_online_judge.then_some(flag);
        let output = ["-o".into(), executable(workshop, product)];
        match self.language {
            Language::C => {
                let tool = tool.with(OLD_C).with(flags).with(if_defined("-DONLINE_JUDGE"));
                tool.with(files).with(output).with(["-lm"])
            }
            Language::Cpp => {
                let tool = tool.with(flags).with(if_defined("-DONLINE_JUDGE"));
                tool.with(["-idirafter".as_ref(), self.supplied.as_os_str()])
                    .with(files)
                    .with(output)
            }
            Language::Rust => {
                let tool = tool.with(["-A", "warnings", "--edition", "2021"]).with(flags);
                tool.with(if_defined("--cfg=ONLINE_JUDGE")).with(files).with(output)
            }
            Language::Java => {
                let quick =
                    ["-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"];
                let tool = tool.with(quick).with(["-J-Duser.language=en", "-nowarn"]).with(flags);
                tool.with(["-encoding", "UTF-8", "-d", "."]).with(files)
            }
            Language::Python => {
                tool.setting("PYTHONUTF8", "1").with(["-m", "py_compile"]).with(files)
            }
        }
    }

    /// How to start a `product`: an executable, a Java class or a Python file. Java gets a heap of
    /// so many `megabytes`, and its `flags`.
    pub fn start(
        &self,
        workshop: &Workshop,
        product: &str,
        megabytes: u64,
        flags: &[&str],
    ) -> Invocation {
        let tool = &self.tool.command;
        let mut start =
            Invocation { environment: tool.environment.clone(), ..Invocation::default() };
        if self.defines_online_judge {
            start = start.setting("ONLINE_JUDGE", "1");
        }
        match self.language {
            Language::C | Language::Cpp | Language::Rust => {
                start.with([executable(workshop, product)])
            }
            Language::Python => {
                start.setting("PYTHONUTF8", "1").with(&tool.words).with([workshop.path(product)])
            }
            Language::Java => {
                // Another `java` on the path may be older than this compiler.
                let beside =
                    PathBuf::from(&tool.words[0]).with_file_name(format!("java{EXE_SUFFIX}"));
                let java = start.with([if beside.is_file() { beside } else { "java".into() }]);
                java.with(["-XX:-UsePerfData", "-XX:+UseSerialGC", &format!("-Xmx{megabytes}m")])
                    .with(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"])
                    .with(self.defines_online_judge.then_some("-DONLINE_JUDGE=true"))
                    .with(flags)
                    .with(["-cp".into(), workshop.path(""), product.into()])
            }
        }
    }
}

fn executable(workshop: &Workshop, product: &str) -> PathBuf {
    workshop.path(&format!("{product}{EXE_SUFFIX}"))
}

/// Whether GCC or Clang says that it has no such flag.
fn is_unknown(flag: &str, messages: &str) -> bool {
    let complaints = ["unrecognized command", "unknown argument", "invalid value"];
    let mut errors = messages.lines().filter(|line| line.contains("error"));
    errors.any(|line| line.contains(flag) && complaints.iter().any(|words| line.contains(words)))
}
