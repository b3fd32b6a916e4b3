//! Every family of edits. In a rewrite, `$n` stands for a name, `$l` for a literal, `$v` for an
//! operand such as `a.b[i]`, and `$x` and `$y` for any tokens.

use super::{
    Edits, conditions, diagonals, flow, literals, marks, moves, printing, resets, returns, undo,
    values, variables,
};
use crate::judge::cause::Kind::{self, *};
use crate::program::language::{ALL, C, CPP, JAVA, Language, PYTHON};
use crate::program::source::node::Node;
use crate::program::source::outline::Outline;
use How::*;

pub struct Family {
    /// Completes "the change at line N".
    pub words: &'static str,
    /// The lower, the sooner it is tried. A family of few edits costs little, and so comes early.
    pub rank: u32,
    pub languages: &'static [Language],
    /// The causes that make it likelier.
    pub suits: &'static [Kind],
    pub ways: &'static [How],
}

/// How some edits are found.
pub enum How {
    /// What to look for, and what to put in its place.
    Rewrite(&'static [(&'static str, &'static str)]),
    /// By a look at each token, at each statement that is run, or at the whole source.
    Token(fn(&Outline, usize, &mut Edits)),
    Action(fn(Node, &mut Edits)),
    Whole(fn(&Outline, &mut Edits)),
}

/// The rank of a family that is tried only for its causes, and then first.
pub const IF_IT_SUITS: u32 = 0;

const C_LIKE: &[Language] = &[C, CPP, JAVA];

const fn family(
    words: &'static str,
    rank: u32,
    languages: &'static [Language],
    suits: &'static [Kind],
    ways: &'static [How],
) -> Family {
    Family { words, rank, languages, suits, ways }
}

#[rustfmt::skip]
pub const FAMILIES: &[Family] = &[
    // Output and input.
    family("prints the judge's text", IF_IT_SUITS, ALL, &[Spacing, Header, Shape, Extra, Empty], &[
        Token(literals::white_space), Token(literals::wording), Token(literals::padding),
    ]),
    family("prints the judge's lines", IF_IT_SUITS, ALL, &[Spacing, Empty], &[
        Action(printing::pad), Action(printing::only_between_cases), Action(printing::add_line_end),
        Action(printing::blank_between_cases), Action(printing::print_counter),
        Action(printing::flush),
    ]),
    family("prints in the judge's way", IF_IT_SUITS, ALL, &[Spacing, Extra, Shape], &[Rewrite(&[
        ("println", "print"), (". print (", ".println("),
        ("<< endl", ""), ("endl", "' '"), ("<< $v ;", "<< $v << endl;"),
        ("input ( $l )", "input()"), (", end = $l", ""), (", sep = $l", ""),
        ("print ( $v )", "print(*$v)"), ("print ( * $v )", "print(*$v, sep=\"\")"),
        ("print ( $x )", "print($x, end=\"\")"),
    ])]),
    family("stops reading where the input ends", 3, ALL, &[Input, Code], &[
        Action(flow::stop_at_zero), Action(flow::stop_at_the_end),
    ]),
    family("reads the input in another way", 2, C_LIKE, &[Input, Endless], &[Rewrite(&[
        ("\"%c\"", "\" %c\""), ("$v = getchar ( )", "scanf(\" %c\", &$v)"),
        ("getline ( cin , $v )", "cin >> $v"), ("gets ( $v )", "scanf(\"%s\", $v)"),
        ("nextLine", "next"), ("hasNextLine", "hasNext"), ("( -- $n )", "($n--)"),
        ("( scanf ( $x ) )", "(scanf($x) != EOF)"), ("! cin . eof ( )", "!(cin >> ws).eof()"),
        ("! feof ( stdin )", "scanf(\" \"), !feof(stdin)"),
    ])]),
    family("reads the input in another way", 3, &[PYTHON], &[Code], &[Rewrite(&[
        ("= input ( )", "= int(input())"), ("input ( )", "(input().strip() or input())"),
        ("readline ( )", "readline().strip()"), (". split ( )", ""),
        ("map ( int , $x )", "list(map(int, $x))"),
    ])]),
    family("gives scanf an address", 2, &[C, CPP], &[Code], &[Whole(variables::addresses)]),

    // The traps of each language.
    family("makes a copy, where one list was shared", 2, &[PYTHON], &[Shape, Duplicate], &[Rewrite(&[
        ("[ [ $x ] * $y ] * $v", "[[$x] * $y for _ in range($v)]"),
        ("[ $n ] * $v", "[$n[:] for _ in range($v)]"),
        ("append ( $v )", "append($v[:])"), ("yield $v", "yield $v[:]"),
        ("append ( $v )", "append([row[:] for row in $v])"),
        ("append ( $v )", "append([\"\".join(row) for row in $v])"),
        ("( $n [ : ] )", "([row[:] for row in $n])"), ("$n . copy ( )", "[row[:] for row in $n]"),
    ])]),
    family("makes a copy, where one list was shared", 2, &[JAVA], &[Shape, Duplicate], &[Rewrite(&[
        ("add ( $n )", "add(new ArrayList<>($n))"), ("add ( $n )", "add($n.clone())"),
        ("] = $n ;", "] = $n.clone();"),
    ])]),
    family("compares the text of strings", 2, &[JAVA], &[], &[Rewrite(&[
        ("$v == $l", "$v.equals($l)"), ("$v != $l", "!$v.equals($l)"),
    ])]),
    family("lets the function change the outer variable", 2, &[PYTHON], &[Code], &[
        Token(variables::outer_name),
    ]),
    family("removes a semicolon that ended the statement too soon", 2, C_LIKE, &[Code], &[
        Action(flow::stray_semicolon),
    ]),
    family("passes the next value on, and leaves this one as it is", 3, C_LIKE, &[Code], &[Rewrite(&[
        ("( $n ++ )", "($n + 1)"), ("( $n ++ ,", "($n + 1,"),
        (", $n ++ )", ", $n + 1)"), (", $n ++ ,", ", $n + 1,"),
        ("( ++ $n )", "($n + 1)"), ("( ++ $n ,", "($n + 1,"),
        (", ++ $n )", ", $n + 1)"), (", ++ $n ,", ", $n + 1,"),
    ])]),
    family("gives the loop a variable of its own", 3, C_LIKE, &[], &[Token(variables::own_counter)]),
    family("uses the outer variable, which this one hid", 3, C_LIKE, &[], &[Whole(variables::unhide)]),
    family("gives a variable its first value", 3, &[C, CPP], &[Code], &[
        Whole(variables::first_values),
    ]),
    family("puts brackets where they were meant", 3, ALL, &[Code, Attack, Rule], &[
        Token(conditions::brackets),
    ]),
    family("tells = from ==", 4, ALL, &[Code], &[Token(conditions::equal_signs)]),
    family("keeps what the variable held", 5, ALL, &[], &[Action(conditions::keep_old_value)]),

    // The search.
    family("takes a mark back after the call", 2, ALL, &[Missing], &[Action(undo::after_call)]),
    family("corrects the test for an attack", 4, ALL, &[Attack, Rule], &[
        Token(diagonals::add_abs), Token(diagonals::add_column), Token(diagonals::add_direction),
        Token(diagonals::add_diagonals), Token(diagonals::shift_subscript),
        Token(diagonals::drop_abs), Token(diagonals::turn_scan),
    ]),
    family("adds a test, or a mark, that was lacking", 4, ALL, &[Attack, Rule], &[
        Token(marks::add_test), Whole(marks::add_mark),
    ]),
    family("uses the subscript that the array has elsewhere", 5, ALL, &[], &[
        Whole(marks::other_subscripts),
    ]),
    family("gives an array more room", 8, ALL, &[Bounds, Code], &[
        Whole(variables::larger), Whole(variables::make_static),
    ]),
    family("starts afresh for each case", 12, ALL, &[State], &[Action(resets::before_a_case)]),

    // Any token or statement.
    family("moves a bound", 6, ALL, &[Missing, Shape], &[Rewrite(&[
        ("<", "<="), ("<=", "<"), (">", ">="), (">=", ">"), ("..", "..="), ("..=", ".."),
    ])]),
    family("counts from another start", 6, ALL, &[Offset, Numbering], &[Rewrite(&[
        ("= 0 ; $n < $x ;", "= 1; $n <= $x;"), ("= 1 ; $n <= $x ;", "= 0; $n < $x;"),
        ("range ( 8 )", "range(1, 9)"), ("range ( $v )", "range(1, $v + 1)"),
        ("range ( 1 , $x + 1 )", "range($x)"), ("range ( 1 , $v )", "range($v)"),
        ("enumerate ( $v )", "enumerate($v, 1)"),
        ("+ 1", ""), ("- 1", ""), ("$n ++", "++$n"), ("++ $n", "$n++"),
    ])]),
    family("reverses a value", 7, ALL, &[], &[Rewrite(&[
        ("true", "false"), ("false", "true"), ("True", "False"), ("False", "True"),
        ("! $v", "$v"), ("not $v", "$v"), ("~ $v", "$v"),
    ])]),
    family("uses another operator", 8, ALL, &[Code], &[Rewrite(&[
        ("==", "!="), ("!=", "=="), ("&&", "||"), ("||", "&&"), ("and", "or"), ("or", "and"),
        ("+", "-"), ("-", "+"), ("<<", ">>"), (">>", "<<"), ("&", "|"), ("|", "&"), ("/", "//"),
        ("+=", "-="), ("-=", "+="), ("+=", "="), ("|=", "="), ("not in", "in"),
        ("max", "min"), ("min", "max"), ("all", "any"), ("any", "all"),
    ])]),
    family("leaves the loop or the function at another point", 9, ALL, &[Missing, Duplicate], &[
        Action(flow::jumps),
    ]),
    family("changes a number", 10, ALL, &[Offset, Numbering, Total], &[Token(values::numbers)]),
    family("removes a statement", 10, ALL, &[Input, Extra, Duplicate], &[
        Whole(flow::delete_files), Action(flow::delete),
    ]),
    family("moves a statement", 12, ALL, &[State, Duplicate, Numbering], &[
        Action(moves::out_of_block), Action(moves::into_block), Action(moves::past_neighbour),
    ]),
    family("changes what is returned", 12, ALL, &[Code], &[
        Action(returns::at_the_end), Action(returns::use_of_a_call), Action(returns::another_value),
    ]),
    family("swaps two things", 13, ALL, &[Transposed], &[Token(values::swaps)]),
    family("adds or takes 1", 14, ALL, &[Offset, Numbering, Total], &[Token(values::off_by_one)]),
    family("drops a part of a condition", 15, ALL, &[Missing], &[Token(conditions::fewer_terms)]),
    family("declares a variable in another way", 16, ALL, &[Code, State], &[Rewrite(&[
        ("double", "int"), ("float", "int"), ("char $n ;", "int $n;"), ("bool $n", "int $n"),
        ("static $n", "$n"), ("> $n ,", ">& $n,"), ("> $n )", ">& $n)"),
        ("int $n ,", "int& $n,"), ("int $n )", "int& $n)"),
    ])]),
    family("uses another symbol", 18, ALL, &[Header, Shape, Empty], &[Token(literals::symbols)]),
    family("goes the other way", 20, ALL, &[Order, Endless], &[Rewrite(&[
        ("++", "--"), ("--", "++"), ("<", ">"), (">", "<"), ("reversed ( $x )", "$x"),
        ("= $v - 1 ; $n >= 0 ; $n --", "= 0; $n < $v; $n++"),
        ("= $v ; $n >= 1 ; $n --", "= 1; $n <= $v; $n++"),
    ])]),
    family("tests in another way", 20, ALL, &[Endless], &[Rewrite(&[
        ("==", ">"), ("==", "<"), (">=", "=="), ("<=", "=="), (">", "=="), ("<", "=="),
        ("if", "while"), ("elif", "if"), ("else if", "if"),
    ])]),
    family("drops a factor", 20, ALL, &[], &[Rewrite(&[("* 2", "")])]),
    family("uses another name", 24, ALL, &[], &[Token(values::other_names)]),
];
