//! What is left of marked-up text once it is read aloud.

use pulldown_cmark::{Event, Options, Parser};

const BREAKING_TAGS: [&str; 13] =
    ["p", "br", "div", "li", "ul", "ol", "td", "th", "tr", "hr", "h1", "h2", "h3"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Markup {
    Plain,
    Markdown,
    Html,
}

impl Markup {
    /// The words alone, on one line.
    pub(super) fn strip(self, text: &str) -> String {
        let stripped = match self {
            Markup::Markdown if text.contains(['*', '_', '`', '\\', '<', '&', '~', '[']) => {
                &from_markdown(text)
            }
            Markup::Html if text.contains(['<', '&']) => &from_html(text),
            _ => text,
        };
        // No-break spaces are the author's, and French needs them.
        stripped.trim().split_ascii_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn from_markdown(text: &str) -> String {
    // With something before it, `1.` or `#` cannot start a list or a heading.
    let paragraph = format!(". {}", text.replace('\n', " "));
    let mut plain = String::new();
    for event in Parser::new_ext(&paragraph, Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Text(words) | Event::Code(words) => plain += &words,
            Event::InlineHtml(tag) => plain += &from_html(&tag),
            _ => {}
        }
    }
    plain.get(1..).unwrap_or_default().to_owned()
}

fn from_html(html: &str) -> String {
    let mut parts = html.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_once('>')
            .filter(|_| part.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c)))
        {
            Some((tag, after)) => {
                let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
                plain.extend(
                    BREAKING_TAGS.iter().any(|known| known.eq_ignore_ascii_case(name)).then_some(' '),
                );
                plain += after;
            }
            None => plain.extend(["<", part]),
        }
    }
    html_escape::decode_html_entities(&plain).into_owned()
}
