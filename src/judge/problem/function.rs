//! A problem whose answer is a function, not a program. A *driver* in the same language calls it
//! for every case, and writes the results to a file, so that what the function prints is not judged.

use crate::program::source::Language;
use crate::program::source::code::Code;
use crate::program::source::java;

pub struct Function {
    /// Its name in C.
    pub name: &'static str,
    pub signature: fn(Language) -> &'static str,
    /// One driver serves two problems. Lines that end in this are the other problem's.
    pub drivers: fn(Language) -> &'static str,
    pub foreign_mark: &'static str,
}

impl Function {
    /// The name of the driver's file and class. No message that holds it is shown.
    pub const DRIVER: &str = "QueensDriver";

    pub const ANSWER_FILE: &str = "answers";

    /// They stand on the user's first line, so that every line keeps its number.
    pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
                                    import java.util.stream.*; import java.io.*; import java.math.*; ";

    pub fn driver_name(language: Language) -> String {
        format!("{}.{}", Self::DRIVER, language.extension())
    }

    pub fn driver(&self, language: Language) -> String {
        let lines = (self.drivers)(language).lines();
        lines
            .filter(|line| !line.ends_with(self.foreign_mark))
            .flat_map(|line| [line, "\n"])
            .collect()
    }

    /// A Java source with the imports that the judge supplies, and with no package.
    pub fn with_java_imports(code: &Code) -> String {
        Self::JAVA_IMPORTS.to_owned() + &java::without_package(code)
    }

    pub fn what_is_due(&self, language: Language) -> String {
        format!(
            "the function is not what the judge calls, by its name, or by the types that it takes or returns; it must be {}",
            (self.signature)(language)
        )
    }
}
