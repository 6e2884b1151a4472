//! The one error type.

use std::fmt;

/// Bad input, with a stable code and a message that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: &'static str,
    template: &'static str,
    /// Kept apart from the template, so that a page can word the message in another language.
    details: Vec<(&'static str, String)>,
    line: Option<usize>,
}

impl Error {
    /// `template` is a sentence in which each `{name}` stands for a detail.
    pub(crate) fn new(code: &'static str, template: &'static str) -> Self {
        Self {
            code,
            template,
            details: Vec::new(),
            line: None,
        }
    }

    pub(crate) fn with_text(mut self, name: &'static str, text: &str) -> Self {
        self.details.push((name, text.into()));
        self
    }

    pub(crate) fn with(self, name: &'static str, number: usize) -> Self {
        self.with_text(name, &number.to_string())
    }

    /// Names the line of the input, counted from 1. It fills `{line}` in the template.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self.with("line", line)
    }

    /// A short name for the cause, such as `"cell-count"`, that stays the same in every release.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The line of the input at fault, counted from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn details(&self) -> &[(&'static str, String)] {
        &self.details
    }

    pub(crate) fn message(&self) -> String {
        let mut message = String::new();
        let mut name = None;
        for character in self.template.chars() {
            match (character, &mut name) {
                ('{', _) => name = Some(String::new()),
                ('}', Some(wanted)) => {
                    let detail = self.details.iter().find(|(name, _)| name == wanted);
                    message.push_str(detail.map_or("", |(_, value)| value));
                    name = None;
                }
                (_, Some(name)) => name.push(character),
                (_, None) => message.push(character),
            }
        }
        message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message())
    }
}

impl std::error::Error for Error {}
