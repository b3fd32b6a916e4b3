//! What the sanitizers and the library's own checks report, in a student's words.

use crate::program::build::Unit;
use crate::program::source::Place;
use crate::text::printable;

/// The same line in so many frames of a stack is a recursion.
const DEEP: usize = 8;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Fault {
    BadAccess,
    NoReturn,
    /// Only the sanitizers' own need of room may be to blame, unless the plain build crashes too.
    Crash,
}

pub struct Finding {
    pub fault: Fault,
    pub place: Option<Place>,
    /// Completes "line N of FILE ...".
    pub what: String,
}

/// What a line does.
#[derive(Clone, Copy)]
enum Deed {
    /// The rest of the report's line says which.
    BadIndex,
    BadAccess(&'static str),
    NoReturn,
    StackOverflow,
    Crash(&'static str),
}

const OUTSIDE_CONTAINER: Deed = Deed::BadAccess("uses an index outside a container");
const LACKING_ELEMENT: Deed = Deed::BadAccess("asks a container for an element that it lacks");
const EMPTY_CONTAINER: Deed = Deed::BadAccess("takes an element from an empty container");

const OUT_OF_RANGE: Deed =
    Deed::Crash("throws out_of_range: a position is outside its container or string");
const UNCAUGHT: Deed = Deed::Crash("throws an exception that nothing catches");

/// A piece of a report, and what it tells. The first that fits is taken.
const REPORTS: &[(&str, Deed)] = &[
    ("runtime error: index ", Deed::BadIndex),
    ("runtime error: shift exponent -", Deed::BadAccess("shifts by a negative number of bits")),
    ("runtime error: shift exponent", Deed::BadAccess("shifts by more bits than the number has")),
    ("-buffer-", Deed::BadAccess("reaches outside an array")),
    ("-use-after-", Deed::BadAccess("uses memory that is no longer its own")),
    ("out-of-bounds index", OUTSIDE_CONTAINER),
    ("size()' failed", OUTSIDE_CONTAINER),
    ("out-of-bounds access", Deed::BadAccess("uses an index outside an array")),
    ("index out of bounds", OUTSIDE_CONTAINER),
    ("called on an empty", EMPTY_CONTAINER),
    ("< _Nm' failed", Deed::BadAccess("uses an index outside an array")),
    ("empty()' failed", EMPTY_CONTAINER),
    ("in an empty container", EMPTY_CONTAINER),
    // Up to GCC 11 the words go to standard output and are lost, so only the calls tell.
    ("__replacement_assert", LACKING_ELEMENT),
    // A library that is newer than its headers crashes in the middle of its own report.
    ("Backtrace:\nAddressSanitizer:DEADLYSIGNAL", LACKING_ELEMENT),
    ("the end of a value-returning", Deed::NoReturn),
    ("runtime error: division by zero", Deed::Crash("divides by zero")),
    ("null pointer", Deed::Crash("uses a null pointer")),
    ("Sanitizer: stack-overflow", Deed::StackOverflow),
    (
        "the zero page",
        Deed::Crash("uses a null pointer, or a number as an address (as scanf does without &)"),
    ),
    ("Sanitizer: SEGV", Deed::Crash("uses an address that is not its own")),
    ("instance of 'std::out_of_range'", OUT_OF_RANGE),
    ("of type std::out_of_range", OUT_OF_RANGE),
    ("terminate called", UNCAUGHT),
    ("uncaught exception", UNCAUGHT),
    ("double-free", Deed::Crash("frees the same memory twice")),
];

const NO_RETURN: &str = "ends a function that must return a value, and the program gets here with \
    no return; add one, or make the function void";
const ENDLESS_CALLS: &str = "calls without end, until the stack overflows; see that each call \
    comes nearer to the case that returns";
const HUGE_ARRAY: &str = "overflows the stack, most likely with a huge local array in this \
    function; make the array global or static";

pub fn read(messages: &str, unit: &Unit) -> Option<Finding> {
    // The program's own words come before the report, and a legend of its terms after it.
    let messages = messages.split("Shadow bytes around").next()?;
    let (at, &(mark, deed)) =
        REPORTS.iter().find_map(|report| Some((messages.find(report.0)?, report)))?;
    let line_start = messages[..at].rfind('\n').map_or(0, |end| end + 1);
    let places = unit.places_in(&messages[line_start..], ":");
    let is_repeated = |place: &&Place| places.iter().filter(|other| other == place).count() >= DEEP;

    let mut place = places.first().copied();
    let (fault, what) = match deed {
        Deed::BadIndex => {
            let index = messages[at + mark.len()..].lines().next()?;
            (Fault::BadAccess, format!("uses index {}", printable(index)))
        }
        Deed::BadAccess(words) => (Fault::BadAccess, words.into()),
        Deed::NoReturn => (Fault::NoReturn, NO_RETURN.into()),
        Deed::StackOverflow if let Some(&call) = places.iter().find(is_repeated) => {
            place = Some(call);
            (Fault::Crash, ENDLESS_CALLS.into())
        }
        Deed::StackOverflow => (Fault::Crash, HUGE_ARRAY.into()),
        Deed::Crash(words) => (Fault::Crash, words.into()),
    };
    Some(Finding { fault, place, what })
}

/// Whether the sanitizers have said anything at all.
pub fn has_spoken(messages: &str) -> bool {
    ["Sanitizer", "ASan", "libasan"].iter().any(|name| messages.contains(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::language::CPP;
    use crate::program::source::{File, Source};

    #[test]
    fn each_library_is_understood_in_its_own_words() {
        let file = File::new("a.cpp".into(), b"int main() {}".into()).unwrap();
        let unit = Unit::new(&Source::new(CPP, vec![file]), "main", None);
        for (words, fault, what) in [
            ("#2 0x40 in std::__replacement_assert(char const*, int)", Fault::BadAccess, "lacks"),
            (
                "stl_vector.h:1123: Assertion '__n < this->size()' failed.",
                Fault::BadAccess,
                "container",
            ),
            (
                "vector.h:410: libc++ Hardening assertion __n < size() failed: vector[] index out of bounds",
                Fault::BadAccess,
                "container",
            ),
            (
                "terminate called after throwing an instance of 'std::out_of_range'",
                Fault::Crash,
                "out_of_range",
            ),
            (
                "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
                Fault::Crash,
                "out_of_range",
            ),
            ("Backtrace:\nAddressSanitizer:DEADLYSIGNAL", Fault::BadAccess, "lacks"),
            ("runtime error: shift exponent -1 is negative", Fault::BadAccess, "negative"),
        ] {
            let found = read(&format!("{words}\n    #3 0x41 in place(int) /w/main.cpp:7:3"), &unit)
                .unwrap();
            assert_eq!((found.fault, found.place.unwrap().line), (fault, 7), "{words}");
            assert!(found.what.contains(what), "{words}");
        }
    }
}
