//! Every family of edits. In a rewrite, `$n` stands for a name, `$l` for a literal, `$v` and `$w`
//! for an operand such as `a.b[i]`, and `$x` and `$y` for any tokens.

use super::outline::{Edits, Outline};
use super::{conditions, flow, marks, printing, values};
use crate::judge::cause::Kind::{self, *};
use crate::judge::source::Language::{self, *};

pub struct Family {
    /// Completes "the change at line N".
    pub words: &'static str,
    pub languages: &'static [Language],
    /// The lower, the sooner it is tried. A family of few edits costs little, and so comes early.
    pub rank: u32,
    /// The causes that make it likelier.
    pub suits: &'static [Kind],
    pub how: How,
}

pub enum How {
    /// What to find, and what to put in its place.
    Rewrite(&'static [(&'static str, &'static str)]),
    Find(fn(&Outline) -> Edits),
}

/// The rank of a family that is tried only for its causes, and then first.
pub const IF_IT_SUITS: u32 = 0;

const ALL: &[Language] = &[C, Cpp, Rust, Java, Python];
const C_LIKE: &[Language] = &[C, Cpp, Java];
const FORMAT: &[Kind] = &[Spacing, Header, Numbering, Shape, Extra, Empty];

const fn family(
    rank: u32,
    languages: &'static [Language],
    suits: &'static [Kind],
    words: &'static str,
    how: How,
) -> Family {
    Family { words, languages, rank, suits, how }
}

use How::{Find, Rewrite};

#[rustfmt::skip]
pub const FAMILIES: &[Family] = &[
    family(3, ALL, &[Input, Code], "stops reading where the input ends", Find(flow::stop_at_the_end)),
    family(0, ALL, &[Spacing, Header, Shape, Extra, Empty], "prints what the judge wants", Find(printing::literals)),
    family(0, ALL, &[Spacing, Empty], "prints what the judge wants", Find(printing::statements)),
    family(0, ALL, &[Spacing, Extra, Shape], "prints what the judge wants", Rewrite(&[
        ("println", "print"), (". print (", ".println("), ("<< endl", ""), ("endl", "' '"), ("<< $v ;", "<< $v << endl;"),
        ("input ( $l )", "input()"), ("print ( $v )", "print(*$v)"), ("print ( * $v )", "print(*$v, sep=\"\")"),
        ("print ( $x )", "print($x, end=\"\")"), (", end = $l", ""), (", sep = $l", ""),
    ])),
    family(2, ALL, &[Missing], "takes a mark back after the call", Find(marks::undo)),
    family(2, &[Python], &[Shape, Duplicate], "makes a copy, where one list was shared", Rewrite(&[
        ("[ [ $x ] * $y ] * $v", "[[$x] * $y for _ in range($v)]"), ("[ $n ] * $v", "[$n[:] for _ in range($v)]"),
        ("append ( $v )", "append($v[:])"), ("append ( $v )", "append([row[:] for row in $v])"),
        ("append ( $v )", "append([\"\".join(row) for row in $v])"), ("yield $v", "yield $v[:]"),
        ("( $n [ : ] )", "([row[:] for row in $n])"), ("$n . copy ( )", "[row[:] for row in $n]"),
    ])),
    family(2, &[Java], &[Shape, Duplicate], "makes a copy, where one list was shared", Rewrite(&[
        ("add ( $n )", "add(new ArrayList<>($n))"), ("add ( $n )", "add($n.clone())"), ("] = $n ;", "] = $n.clone();"),
    ])),
    family(2, &[Java], &[], "compares the text of strings", Rewrite(&[
        ("$v == $l", "$v.equals($l)"), ("$v != $l", "!$v.equals($l)"),
    ])),
    family(2, C_LIKE, &[Input, Endless], "reads the input in another way", Rewrite(&[
        ("\"%c\"", "\" %c\""), ("getline ( cin , $v )", "cin >> $v"), ("gets ( $v )", "scanf(\"%s\", $v)"), ("nextLine", "next"),
        ("$v = getchar ( )", "scanf(\" %c\", &$v)"), ("hasNextLine", "hasNext"),
        ("while ( scanf ( $x ) )", "while (scanf($x) != EOF)"), ("while ( ! cin . eof ( ) )", "while (!(cin >> ws).eof())"),
        ("while ( ! feof ( stdin ) )", "while (scanf(\" \"), !feof(stdin))"), ("while ( -- $n )", "while ($n--)"),
    ])),
    family(2, &[C, Cpp], &[Code], "gives scanf an address", Find(values::addresses)),
    family(3, &[Python], &[Code], "reads the input in another way", Rewrite(&[
        ("= input ( )", "= int(input())"), ("input ( )", "(input().strip() or input())"), ("readline ( )", "readline().strip()"),
        (". split ( )", ""), ("map ( int , $x )", "list(map(int, $x))"),
    ])),
    family(2, &[Python], &[Code], "lets the function change the outer variable", Find(values::outer_names)),
    family(2, C_LIKE, &[Code], "removes a semicolon that ended the statement too soon", Find(flow::stray_semicolons)),
    family(3, ALL, &[Code], "passes the next value on, and leaves this one as it is", Rewrite(&[
        ("( $n ++ )", "($n + 1)"), ("( $n ++ ,", "($n + 1,"), (", $n ++ )", ", $n + 1)"), (", $n ++ ,", ", $n + 1,"),
        ("( ++ $n )", "($n + 1)"), ("( ++ $n ,", "($n + 1,"), (", ++ $n )", ", $n + 1)"), (", ++ $n ,", ", $n + 1,"),
    ])),
    family(3, &[C, Cpp], &[], "gives the loop a variable of its own", Find(values::own_loop_variables)),
    family(3, &[C, Cpp], &[Code], "gives a variable its first value", Find(values::first_values)),
    family(4, ALL, &[Attack, Rule], "corrects the test for a diagonal", Find(conditions::diagonals)),
    family(4, ALL, &[Attack, Rule], "adds a test, or a mark, that was lacking", Find(marks::lacking)),
    family(4, ALL, &[Code], "puts brackets where they were meant", Find(conditions::brackets)),
    family(5, ALL, &[], "uses the subscript that the array has elsewhere", Find(marks::other_subscripts)),
    family(8, ALL, &[Bounds, Code], "makes an array larger", Find(values::sizes)),
    family(6, ALL, &[Missing, Shape], "moves a bound", Rewrite(&[
        ("<", "<="), ("<=", "<"), (">", ">="), (">=", ">"), ("..", "..="), ("..=", ".."),
    ])),
    family(6, ALL, &[Offset, Numbering], "counts from another start", Rewrite(&[
        ("= 0 ; $n < $x ;", "= 1; $n <= $x;"), ("= 1 ; $n <= $x ;", "= 0; $n < $x;"), ("range ( 1 , $x + 1 )", "range($x)"),
        ("range ( $v )", "range(1, $v + 1)"), ("enumerate ( $v )", "enumerate($v, 1)"), ("+ 1", ""), ("- 1", ""),
        ("$n ++", "++$n"), ("++ $n", "$n++"),
    ])),
    family(7, ALL, &[], "reverses a value", Rewrite(&[
        ("true", "false"), ("false", "true"), ("True", "False"), ("False", "True"), ("! $v", "$v"), ("not $v", "$v"), ("~ $v", "$v"),
    ])),
    family(8, ALL, &[Code], "uses another operator", Rewrite(&[
        ("==", "!="), ("!=", "=="), ("&&", "||"), ("||", "&&"), ("and", "or"), ("or", "and"), ("+", "-"), ("-", "+"),
        ("<<", ">>"), (">>", "<<"), ("&", "|"), ("|", "&"), ("+=", "-="), ("-=", "+="), ("+=", "="), ("/", "//"),
        ("max", "min"), ("min", "max"), ("all", "any"), ("any", "all"), ("|=", "="), ("not in", "in"),
    ])),
    family(5, ALL, &[Code], "tells = from ==", Find(conditions::assignments)),
    family(9, ALL, &[Missing, Duplicate], "leaves the loop or the function at another point", Find(flow::jumps)),
    family(10, ALL, &[Offset, Numbering], "changes a number", Find(values::numbers)),
    family(10, ALL, &[Input, Extra, Duplicate], "removes a statement", Find(flow::deletions)),
    family(12, ALL, &[State], "starts afresh for each case", Find(values::resets)),
    family(12, ALL, &[State, Duplicate, Numbering], "moves a statement", Find(flow::moves)),
    family(12, ALL, &[Code], "returns a value", Find(flow::returns)),
    family(13, ALL, &[Transposed], "swaps two things", Find(values::swaps)),
    family(14, ALL, &[Offset, Numbering], "adds or takes 1", Find(values::off_by_one)),
    family(15, ALL, &[Missing], "drops a part of a condition", Find(conditions::fewer_terms)),
    family(16, ALL, &[Code, State], "declares a variable in another way", Rewrite(&[
        ("double", "int"), ("float", "int"), ("static $n", "$n"), ("char $n ;", "int $n;"), ("bool $n", "int $n"),
        ("> $n ,", ">& $n,"), ("> $n )", ">& $n)"), ("int $n ,", "int& $n,"), ("int $n )", "int& $n)"),
    ])),
    family(18, ALL, FORMAT, "uses another symbol", Find(printing::symbols)),
    family(20, ALL, &[Order, Endless], "goes the other way", Rewrite(&[
        ("++", "--"), ("--", "++"), ("<", ">"), (">", "<"), ("==", ">"), ("==", "<"), (">=", "=="), ("<=", "=="), (">", "=="), ("<", "=="),
        ("if", "while"), ("elif", "if"), ("else if", "if"), ("* 2", ""),
        ("= $v - 1 ; $n >= 0 ; $n --", "= 0; $n < $v; $n++"), ("= $v ; $n >= 1 ; $n --", "= 1; $n <= $v; $n++"), ("reversed ( $x )", "$x"),
    ])),
    family(24, ALL, &[], "uses another name", Find(values::other_names)),
];
