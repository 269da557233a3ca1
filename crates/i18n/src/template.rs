//! The text of one line: `%{name}` is a variable, and `%%` a percent sign.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Text(&'a str),
    Variable(&'a str),
}

/// Anything that is not a well-formed variable is text.
pub(crate) fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, after) = if let Some(after) = rest.strip_prefix("%%") {
            (Piece::Text("%"), after)
        } else if let Some((name, after)) = variable(rest) {
            (Piece::Variable(name), after)
        } else {
            let first = rest.chars().next()?.len_utf8();
            let end = rest[first..].find('%').map_or(rest.len(), |at| first + at);
            (Piece::Text(&rest[..end]), &rest[end..])
        };
        rest = after;
        Some(piece)
    })
}

/// Reads `%{name}`, or Ruby's `%<name>d` and `%<name>s`.
fn variable(text: &str) -> Option<(&str, &str)> {
    if let Some(inside) = text.strip_prefix("%{") {
        let end = inside.find(['}', '%'])?;
        return Some((inside[..end].trim(), inside[end..].strip_prefix('}')?));
    }
    let inside = text.strip_prefix("%<")?;
    let end = inside.find(['>', '%'])?;
    Some((&inside[..end], inside[end..].strip_prefix('>')?.strip_prefix(['d', 's'])?))
}

/// The variables that a line uses.
pub fn variables(line: &str) -> impl Iterator<Item = &str> {
    pieces(line).filter_map(|piece| match piece {
        Piece::Variable(name) => Some(name),
        Piece::Text(_) => None,
    })
}
