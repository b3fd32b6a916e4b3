//! The languages, and how a judge builds and runs each.
//!
//! In a command, `SOURCE` stands for the source file, `PROGRAM` for the executable, and `CLASS`
//! for the Java class that has `main`.

use std::path::Path;

pub struct Language {
    /// The copy that is built gets the first.
    pub extensions: &'static [&'static str],
    /// The environment variable that names another compiler.
    pub variable: Option<&'static str>,
    pub build: &'static str,
    /// A second build, which stops at a bad access.
    pub sanitize: Option<&'static str>,
    pub run: &'static str,
}

const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["c"],
        variable: Some("CC"),
        build: "cc -O2 -w -DONLINE_JUDGE SOURCE -o PROGRAM -lm",
        sanitize: Some(
            "cc -g -w -fsanitize=address,bounds -fno-sanitize-recover=all -DONLINE_JUDGE SOURCE -o PROGRAM -lm",
        ),
        run: "PROGRAM",
    },
    Language {
        extensions: &["cpp", "cc"],
        variable: Some("CXX"),
        build: "c++ -O2 -w -DONLINE_JUDGE SOURCE -o PROGRAM",
        sanitize: Some(
            "c++ -g -w -fsanitize=address,bounds -fno-sanitize-recover=all -DONLINE_JUDGE SOURCE -o PROGRAM",
        ),
        run: "PROGRAM",
    },
    Language {
        extensions: &["rs"],
        variable: None,
        build: "rustc -O -A warnings --edition 2021 --cfg ONLINE_JUDGE SOURCE -o PROGRAM",
        sanitize: None,
        run: "PROGRAM",
    },
    Language {
        extensions: &["java"],
        variable: None,
        build: "javac -J-XX:-UsePerfData -nowarn -encoding UTF-8 -d . SOURCE",
        sanitize: None,
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -DONLINE_JUDGE=true -cp . CLASS",
    },
    Language {
        extensions: &["py"],
        variable: None,
        build: "python3 -m py_compile SOURCE",
        sanitize: None,
        run: "python3 SOURCE",
    },
];

/// The language of a source file, by its extension.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?;
    LANGUAGES.iter().find(|language| {
        language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}
