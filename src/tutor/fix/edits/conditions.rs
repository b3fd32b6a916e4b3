//! Edits of brackets, and of `=` and `==`.

use super::Edits;
use crate::program::source::node::Node;
use crate::program::source::outline::Outline;

/// Where an operator binds more loosely than its writer thought.
pub fn brackets(outline: &Outline, at: usize, edits: &mut Edits) {
    let (code, (left, right)) = (&outline.code, outline.operands(at));
    let mut meant = Vec::new();
    match code.at(at) {
        _ if outline.is_decoration(at) => {}
        // `a & b == 0`, `1 << n - 1` and `a | b << 1`.
        "&" | "|" | "^" | "<<" | ">>" if !left.is_empty() && code.before(left.start) != "<<" => {
            meant.extend(outline.find(&right, "== != > - + << >>").map(|end| left.start..end));
        }
        // `a || b && c`.
        "||" | "or" => {
            meant.extend(outline.find(&right, "&& and").map(|and| left.start..and));
            meant.extend(outline.find(&left, "&& and").map(|and| and + 1..right.end));
        }
        // `~a | b`, and `!a || b`.
        "~" | "!" => {
            let end = outline.find(&(at + 1..code.tokens.len()), ") ; & && {");
            if end > outline.end_of_operand(at + 1) {
                meant.extend(end.map(|end| at + 1..end));
            }
        }
        // `abs(a - b == c)`.
        "==" | "!=" if code.reads(left.start.saturating_sub(2), "abs (") => {
            edits.add_together([outline.append(at, ")"), outline.replace_one(right.end, "")]);
        }
        _ => {}
    }
    for tokens in meant {
        edits.add(outline.replace(&tokens, format!("({})", outline.text(&tokens))));
    }
}

/// `=` in a condition, and `==` as a statement.
pub fn equal_signs(outline: &Outline, at: usize, edits: &mut Edits) {
    let Some(node) = outline.node_at(at) else { return };
    let start = node.tokens().start;
    if outline.code.at(at) == "=" && node.starts_with("if while") {
        edits.add(outline.replace_one(at, "=="));
    } else if outline.code.at(at) == "==" && node.is_simple() {
        let follows_target = outline.end_of_operand(start) == Some(at);
        if follows_target || outline.has(&(start..at), "=") {
            edits.add(outline.replace_one(at, "="));
        }
    }
}

/// An assignment that loses what the variable held.
pub fn keep_old_value(node: Node, edits: &mut Edits) {
    let (outline, code, content) = (node.outline, &node.outline.code, node.content());
    let Some(sign) = outline.end_of_operand(content.start) else { return };
    if code.at(sign) != "=" || !node.is_simple() {
        return;
    }
    let value = sign + 1..content.end;
    if code.at(value.start) == "+" {
        edits.add(outline.replace(&(sign..sign + 2), "+="));
    } else if outline.calls_own(&value)
        || outline.key(&content) == format!("{}=1", node.first_word())
    {
        edits.add(outline.replace_one(sign, "+="));
    } else if outline.has(&value, "<<") {
        edits.add(outline.replace_one(sign, "|="));
    } else if content.len() == 3
        && outline.is_variable(sign + 1)
        && code.language.syntax.brackets_conditions
    {
        for better in [">", "<"] {
            let condition = format!("{} {better} {}", code.at(sign + 1), node.first_word());
            edits.add(node.replaced_by(outline.guarded(&condition, outline.text(&content))));
        }
    }
}
