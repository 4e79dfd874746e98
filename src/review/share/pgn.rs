//! A reviewed game as standard PGN, which reads back as the same review.

use shakmaty::{Chess, Color, Move, Position, san::SanPlus};

use crate::{
    base::score::{
        eval::Eval,
        label::{Label, Special},
        rounded::Rounded,
    },
    chess::{
        analysis::{Analysis, PositionEval},
        game::{
            Game, fen,
            ply::{MoveNumber, Notes},
        },
    },
    review::{
        reason::{Reason, evidence},
        scoring::{MoveReview, Review},
    },
};

const COLUMNS: usize = 80;

const BETTER_LINE_PLIES: usize = 8;

/// The glyphs `!` to `?!`, of which a move has at most one.
const MOVE_NAGS: std::ops::RangeInclusive<u8> = 1..=6;

/// The tags that every PGN game has, in their order, each with its value for "unknown".
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// One game, ending in a blank line, so that several can be joined into a file.
pub(crate) fn write(game: &Game, analysis: &Analysis, review: &Review) -> String {
    let positions = game.positions();
    let mut text = Movetext::default();
    text.comment(
        commands(game, analysis.at(0), &game.intro),
        &game.intro.comments,
    );
    for (index, (ply, judged)) in game.plies().iter().zip(&review.moves).enumerate() {
        let (number, notes) = (index + 1, ply.notes());
        let reason = review.reason(number);
        text.play(&positions[index], ply.played);

        let mark = nag(judged);
        let kept = notes
            .nags
            .iter()
            .filter(|it| mark.is_none() || !MOVE_NAGS.contains(it));
        for nag in mark.iter().chain(kept) {
            text.word(&format!("${nag}"));
        }

        let mut commands = commands(game, analysis.at(number), notes);
        let times = [("clk", ply.clock), ("emt", ply.emt)];
        commands.extend(
            times
                .iter()
                .filter_map(|(name, time)| Some(format!("[%{name} {}]", (*time)?.to_pgn()))),
        );
        let prose = own_comments(game, review, number)
            .cloned()
            .chain(reason.map(reason_comment));
        text.comment(commands, &prose.collect::<Vec<_>>());

        let mut variations = game.variations(number);
        let better = reason.and_then(Reason::better_move).and(analysis.at(index));
        let better = better.map(|known| variation(&positions[index], &known.best.moves));
        variations.extend(better.filter(|line| !variations.contains(line)));
        for line in variations {
            text.aside(&format!("( {line} )"));
        }
    }
    text.word(game.result.as_str());
    format!("{}\n{}\n\n", tags(game), text.text)
}

/// The comments after `ply` (0 for those before the first move), without a reason that an earlier
/// export wrote there.
pub(crate) fn own_comments<'a>(
    game: &'a Game,
    review: &Review,
    ply: usize,
) -> impl Iterator<Item = &'a String> + use<'a> {
    let notes = game.ply(ply).map_or(&game.intro, |found| found.notes());
    let reason = review.reason(ply).map(reason_comment);
    notes
        .comments
        .iter()
        .filter(move |&comment| Some(comment) != reason.as_ref())
}

/// In ASCII, which older programs expect.
fn reason_comment(reason: &Reason) -> String {
    reason.text().replace('…', "...").replace('’', "'")
}

fn nag(judged: &MoveReview) -> Option<u8> {
    match (judged.special, judged.label?) {
        (Some(Special::Great), _) => Some(1),
        (Some(Special::Brilliant), _) => Some(3),
        (_, Label::Mistake) => Some(2),
        (_, Label::Blunder) => Some(4),
        (_, Label::Inaccuracy) => Some(6),
        _ => None,
    }
}

fn tags(game: &Game) -> String {
    let roster = ROSTER.map(|(name, unknown)| (name, game.tags.get(name).unwrap_or(unknown)));
    let start = fen::write(game.start());
    let mut tags = Vec::from(roster);
    tags.push(("Result", game.result.as_str()));
    if game.is_chess960() {
        tags.push(("Variant", "Chess960"));
    }
    if game.is_set_up() || game.is_chess960() {
        tags.extend([("SetUp", "1"), ("FEN", &start)]);
    }
    // The start is stated above in the one way that every program reads.
    let is_among =
        |name: &str, names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
    let written: Vec<&str> = tags
        .iter()
        .map(|tag| tag.0)
        .chain(["SetUp", "FEN"])
        .collect();
    let is_kept = |&(name, value): &(&str, &str)| {
        let is_odd_variant =
            is_among(name, &["Variant"]) && !is_among(value, &["Standard", "From Position"]);
        !is_among(name, &written) && !is_odd_variant
    };
    tags.extend(game.tags.iter().filter(is_kept));
    let line = |(name, value): (&str, &str)| {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let value = value
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace(char::is_control, " ");
        format!("[{name} \"{value}\"]\n")
    };
    tags.into_iter().map(line).collect()
}

/// What is known of a position, then the commands of other programs.
fn commands(game: &Game, known: Option<&PositionEval>, notes: &Notes) -> Vec<String> {
    let uci = |moves: &[Move]| {
        moves
            .iter()
            .map(|&m| format!(" {}", game.uci(m)))
            .collect::<String>()
    };
    let mut commands = Vec::new();
    if let Some(known) = known {
        commands.push(format!("[%eval {}]", score(known.best.eval)));
        if !known.best.moves.is_empty() {
            let name = if known.is_line_added { "line" } else { "best" };
            commands.push(format!("[%{name}{}]", uci(evidence(&known.best))));
        }
        let second = known.second.as_ref();
        commands.extend(second.map(|line| {
            format!(
                "[%second {}{}]",
                score(line.eval),
                uci(&line.moves[..line.moves.len().min(1)])
            )
        }));
    }
    commands.extend_from_slice(&notes.commands);
    commands
}

/// Always with its decimals: some programs write whole centipawns here.
fn score(eval: Eval) -> String {
    match eval {
        Eval::Cp(cp) => Rounded::exact(cp.into(), 2).to_string(),
        Eval::Mate(_) => eval.to_field(),
    }
}

fn variation(start: &Chess, moves: &[Move]) -> String {
    let (mut text, mut position) = (Movetext::default(), start.clone());
    for &m in moves.iter().take(BETTER_LINE_PLIES) {
        text.play(&position, m);
        position.play_unchecked(m);
    }
    text.text.replace('\n', " ")
}

/// Words, wrapped.
#[derive(Default)]
struct Movetext {
    text: String,
    column: usize,
    /// Whether a move came last, so that Black's answer needs no number.
    follows_move: bool,
}

impl Movetext {
    fn word(&mut self, word: &str) {
        let width = word.chars().count();
        // At the start of a line, `%` hides the line and `[` may be taken for a tag.
        let may_break = !word.starts_with(['%', '[']) || word.starts_with("[%");
        if self.column > 0 {
            let breaks = may_break && self.column + 1 + width >= COLUMNS;
            self.text.push(if breaks { '\n' } else { ' ' });
            self.column = if breaks { 0 } else { self.column + 1 };
        }
        self.text += word;
        self.column += width;
    }

    fn play(&mut self, position: &Chess, m: Move) {
        let san = SanPlus::from_move(position.clone(), m);
        if position.turn() == Color::Black && self.follows_move {
            self.word(&san.to_string());
        } else {
            self.word(&format!("{} {san}", MoveNumber::of(position).to_pgn()));
        }
        self.follows_move = true;
    }

    fn aside(&mut self, text: &str) {
        for word in text.split_whitespace() {
            self.word(word);
        }
        self.follows_move = false;
    }

    fn comment(&mut self, commands: Vec<String>, prose: &[String]) {
        let inside = |text: &str| text.replace('{', "(").replace('}', ")");
        if !commands.is_empty() {
            self.word("{");
            for command in commands {
                self.word(&inside(&command));
            }
            self.aside("}");
        }
        for text in prose {
            self.aside(&format!("{{ {} }}", inside(text)));
        }
    }
}
