//! The files that are built: a copy of the source under a harmless name, and perhaps a driver
//! that calls the function in it.

use super::compiler::Compiler;
use super::process::{Invocation, Workshop};
use crate::judge::problem::{Function, Problem};
use crate::program::source::{Language, Source, java};
use anyhow::Result;

pub struct Unit {
    pub language: Language,
    /// The name of the copy.
    pub copy: String,
    /// Each file's name and content: the copy, and then the driver.
    pub files: Vec<(String, Vec<u8>)>,
    pub to_compile: Vec<String>,
    /// The Java class or the Python file that is started.
    pub entry: String,
    pub function: Option<&'static Function>,
}

impl Unit {
    pub fn new(source: &Source, problem: &Problem) -> Self {
        let (language, function) = (source.language, problem.function);
        let code = source.code();
        let names = (language == Language::Java).then(|| java::names(&code));
        let stem = names.as_ref().map_or("main", |names| names.file);
        let copy = format!("{stem}.{}", language.extension());
        let mut unit = Self {
            language,
            files: vec![(copy.clone(), source.copy().into())],
            to_compile: vec![copy.clone()],
            entry: names.as_ref().map_or(copy.clone(), java::Names::start),
            copy,
            function,
        };
        if let Some(function) = function {
            let driver = Function::driver_name(language);
            unit.files.push((driver.clone(), function.driver(language).into()));
            match language {
                Language::C | Language::Cpp | Language::Rust => unit.to_compile = vec![driver],
                Language::Python => unit.entry = driver,
                Language::Java => {
                    unit.files[0].1 = Function::with_java_imports(&code).into();
                    unit.to_compile.push(driver);
                    unit.entry = Function::DRIVER.into();
                }
            }
        }
        unit
    }

    pub fn write(&self, workshop: &Workshop) -> Result<()> {
        self.files.iter().try_for_each(|(name, content)| workshop.write(name, content))
    }

    /// How to start it. `executable` is what a compiler to machine code has made of it.
    pub fn start(
        &self,
        workshop: &Workshop,
        compiler: &Compiler,
        executable: &str,
        megabytes: u64,
    ) -> Invocation {
        let is_interpreted = matches!(self.language, Language::Java | Language::Python);
        let product = if is_interpreted { &self.entry } else { executable };
        Invocation {
            answer_file: self.answer_file(),
            ..compiler.start(workshop, product, megabytes, &[])
        }
    }

    pub fn answer_file(&self) -> Option<&'static str> {
        self.function.map(|_| Function::ANSWER_FILE)
    }
}
