//! Every reason that version 1 could write into a PGN comment. Its files and links still hold
//! them, so this grammar is frozen, whatever becomes of today's wording.

use crate::chess::fold;

pub(super) const NO_BETTER_MOVE: &str = "the engine found no better move";

/// The ways to say a `<rule>`, parted by `|`.
fn alternatives(rule: &str) -> &'static str {
    match rule {
        "reason" => {
            "This <verb> <mate> in <number>: <line>.|\
             This <verb> <mate> in <number>, starting with <line>.|\
             <loss>: after <line>, <side> is <material> down.|\
             <loss>: after <line>, <side> has lost <material>.|\
             This lets a pawn promote: <line>.|\
             This misses <gain>: <line> wins <material>.|\
             This fails to take back <piece> with <line>.|\
             This misses a way to promote a pawn: <line>.|\
             This is stalemate: <side> has no legal move, so a won game is drawn.|\
             This lets a won game end in stalemate: <line>.|\
             This repeats the position for the third time, and gives away the win.|\
             This lets <side> escape with a draw by repetition: <line>.|\
             This allows a trade into a pawn ending that <side> should lose: <line>.|\
             This misses a trade into a pawn ending that <side> should win: <line>.|\
             <line> was better: <fall>.|\
             <fall>, though the engine found no better move."
        }
        "clock" => {
            "| It was played at once, with <time> left.\
             | It was played in <time>, with <time> left.\
             | It was played in time trouble, with <time> left."
        }
        "loss" => {
            "This leaves <piece> undefended|This leaves <piece> to be taken by a <role>|\
             This leaves <piece> with too few defenders|This lets <piece> be taken|\
             The exchange on <square> loses material|This lets <piece> be trapped|\
             This allows <tactic>|This loses material"
        }
        "gain" => {
            "that <piece> is undefended|that <piece> can be taken|\
             that <piece> has too few defenders|a way to trap <piece>|<tactic>|\
             a way to win material"
        }
        "tactic" => {
            "a <role> fork of <piece> and <piece>|a pin of <piece> against <piece>|\
             a skewer of <piece> and <piece>|a discovered check from <piece>|\
             a discovered attack on <piece>|a threat of mate on <square>"
        }
        "fall" => "<side>'s winning chances fall from <number>% to <number>%",
        "material" => "the exchange|<list>|<list> for <list>",
        "list" => "<count>|<count><more><more><more> and <count>",
        "more" => "|, <count>",
        "count" => "a <kind>|two <kind>s|three <kind>s|<number> <kind>s",
        "kind" => "<role>|piece",
        "piece" => "the king|the <role> on <square>",
        "role" => "pawn|knight|bishop|rook|queen|king",
        "time" => "under a second|1 second|<number> seconds|<number> minutes|<number> hours",
        "verb" => "allows|misses",
        "mate" => "mate|a back-rank mate",
        _side => "White|Black",
    }
}

/// Takes those reasons out of `comments`, also where another program has joined them to others.
pub(crate) fn take(comments: &mut Vec<String>) -> Vec<String> {
    let mut taken = Vec::new();
    for comment in comments.iter_mut() {
        let (mut rest, mut kept, earlier) = (&comment[..], String::new(), taken.len());
        while !rest.is_empty() {
            let ends = after("<reason><clock>", rest).into_iter();
            let ends = ends.filter(|it| it.is_empty() || it.starts_with(' '));
            let length = ends.map(|it| rest.len() - it.len()).max();
            let word = || rest.find(' ').map_or(rest.len(), |at| at + 1);
            let (head, tail) = rest.split_at(length.unwrap_or_else(word));
            match length {
                Some(_) => taken.push(head.to_owned()),
                None => kept += head,
            }
            rest = tail;
        }
        if taken.len() > earlier {
            *comment = fold::tidy(&kept);
        }
    }
    comments.retain(|it| !it.is_empty());
    taken
}

/// What is left of `text`, for each way that it starts with `pattern`.
fn after<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let (literal, pattern) = pattern.split_once('<').unwrap_or((pattern, ""));
    let Some(text) = text.strip_prefix(literal) else {
        return Vec::new();
    };
    let Some((rule, pattern)) = pattern.split_once('>') else {
        return vec![text];
    };
    let rests = match rule {
        "number" => Vec::from_iter(after_number(text)),
        "square" => Vec::from_iter(after_square(text)),
        "line" => Vec::from_iter(after_line(text)),
        _ => alternatives(rule)
            .split('|')
            .flat_map(|it| after(it, text))
            .collect(),
    };
    rests
        .into_iter()
        .flat_map(|rest| after(pattern, rest))
        .collect()
}

fn after_number(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|it| it.len() < text.len())
}

fn after_square(text: &str) -> Option<&str> {
    matches!(text.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..]).then(|| &text[2..])
}

/// `12...Qxf6 13.Nd5 O-O`.
fn after_line(text: &str) -> Option<&str> {
    fn numbered(text: &str) -> Option<&str> {
        let dotted = after_number(text)?.strip_prefix('.')?;
        san(dotted.strip_prefix("..").unwrap_or(dotted))
    }
    fn san(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|c| "KQRBNOabcdefghx12345678-=+#".contains(c));
        let word = &text[..text.len() - rest.len()];
        (word.starts_with("O-O") || word.contains(|c: char| c.is_ascii_digit())).then_some(rest)
    }
    let mut rest = numbered(text)?;
    while let Some(next) = rest
        .strip_prefix(' ')
        .and_then(|it| numbered(it).or_else(|| san(it)))
    {
        rest = next;
    }
    Some(rest)
}
