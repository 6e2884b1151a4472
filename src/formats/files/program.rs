//! A program's source, in any language. Its brackets and strings go by the rule for literals.

use std::collections::BTreeSet;

use itertools::{Either::Left, Either::Right, chain};
use lazy_regex::regex_find;
use logos::{Lexer, Logos};

use super::{Batches, Found, found::line_counter, literals, names, text};

/// Comments and strings of several lines are passed over, and so is MATLAB's `...` at a line's end.
/// Lisp's `#(` and `#2A(` open an array, and are no comment.
#[derive(Clone, Logos, PartialEq)]
#[logos(skip r"[ \t]+|\.\.\.\s", skip(r"(#[^(2\n]|#2[^Aa\n]|//|% ).*", allow_greedy = true))]
#[logos(skip r#"/\*([^*]|\*+[^*/])*(\*+/)?|"""(""?[^"]|[^"])*(""")?|'''(''?[^']|[^'])*(''')?"#)]
pub enum Token {
    #[regex(r#"([0-9A-Za-z_]+|"[^"\n]*"|'[0-9A-Za-z_]+') *[:=]\s*"#, |lexer| bare(lexer, "\"' :=\n\t"))]
    Key(String),
    #[regex(r#""([^"\\\n]|\\.)*"|'[^'\n]*'|`[^`\n]*`"#, |lexer| bare(lexer, "\"'`").replace("\\n", "\n"))]
    String(String),
    #[regex(r#"[^\s\[\]{}(),;:="'`#]+"#, |lexer| bare(lexer, ""), priority = 0)]
    #[regex(r"Some\([0-9]+\)|[0-9]+[iu](8|16|32|64|size)", |lexer| regex_find!(r"\d+", lexer.slice()).map(String::from))]
    Word(String),
    /// A word that touches a bracket, such as `vec!`, only says what kind it is.
    #[regex(r"[0-9A-Za-z_!]*[\[{(]")]
    Open,
    #[regex(r"[\]})]")]
    Close,
    #[token(";")]
    Semicolon,
    #[regex("[,\n'\"`]")]
    Other,
    End,
}

fn bare(lexer: &Lexer<Token>, around: &str) -> String {
    let is_around = |edge| around.contains(edge);
    lexer.slice().trim_matches(is_around).into()
}

fn literals(source: &str) -> Batches<'_> {
    let mut line_at = line_counter(source);
    let tokens = Token::lexer(source).spanned();
    let tokens = tokens.filter_map(move |(token, span)| Some((token.ok()?, line_at(span.start))));
    // Before the first bracket or assignment, quotes belong to prose or to CSV.
    literals::read(tokens.skip_while(|(token, _)| !matches!(token, Token::Key(_) | Token::Open)))
}

pub fn has_grid(sample: &str) -> bool {
    literals(sample).flatten().next().is_some()
}

/// The literals, and whatever else is plainly a puzzle, as in a string of several lines.
pub fn read(source: &str) -> Batches<'_> {
    let (lines, mut all, mut known) = (Vec::from_iter(source.lines()), Vec::new(), BTreeSet::new());
    let is_puzzle = |one: &Found| one.fault.is_none() && one.cells().len() >= 81 && !one.is_full();
    let steps = chain(literals(source).map(Left), text::read(source).map(Right));
    Box::new(steps.map(Some).chain([None]).map(move |step| {
        match step {
            Some(Left(literals)) => all.extend(literals.into_iter().map(|found| {
                known.insert(found.cells().to_vec());
                let mut above = lines[..found.line - 1].iter().rev().take(2);
                let comment = above.find_map(|line| text::comment(line.trim()));
                found.named(comment.and_then(names::title))
            })),
            Some(Right(mut others)) => {
                others.retain(|found| is_puzzle(found) && !known.contains(found.cells()));
                all.extend(others);
            }
            None => return literals::without_strays(std::mem::take(&mut all)),
        }
        Vec::new()
    }))
}
