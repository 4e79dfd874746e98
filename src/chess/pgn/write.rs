//! A game as standard PGN. Each text ends in a blank line, so that several make a file.

use shakmaty::{Chess, Move};

use super::{
    Reader,
    derived::{Additions, DerivedNotes},
    main_line::has_foreign_letter,
    movetext::Movetext,
};
use crate::{
    base::score::{eval::Eval, rounded::Rounded},
    chess::{
        analysis::Analysis,
        game::{
            Game, fen,
            ply::{Notes, Ply, Variation},
            tags::is_among,
        },
        numbering::PlyNumber,
    },
};

/// The tags that every PGN game has, in their order, each with its value for "unknown".
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// All that the game holds, and nothing of a review. A false sign stays, and text that could not be
/// read follows the last move as it was written.
pub(crate) fn as_given(game: &Game) -> String {
    let write =
        |game: &Game, has_figurines| write(game, has_figurines, |_| DerivedNotes::default());
    let Some(unread) = game.unread() else {
        return write(game, false);
    };
    let stopping_alike = |has_figurines| {
        let stops_alike = |read: Game| read.moves().eq(game.moves()) && read.unread == game.unread;
        Some(write(game, has_figurines)).filter(|it| read_one(it).is_some_and(stops_alike))
    };
    let source = || {
        (read_one(game.source()).as_ref() == Some(game)).then(|| format!("{}\n\n", game.source()))
    };
    // After English moves, the rest of a game in another language would be read differently.
    let written = match has_foreign_letter(unread) {
        true => source().or_else(|| stopping_alike(true)),
        false => None,
    };
    written
        .or_else(|| stopping_alike(false))
        .or_else(source)
        .unwrap_or_else(|| write(&with_unread_as_comment(game), false))
}

/// For other programs: with `analysis` in place of the game's own scores, and the review's notes
/// for each ply, marked so that reading drops them.
pub(crate) fn with_review(
    game: &Game,
    analysis: &Analysis,
    derived: impl Fn(PlyNumber) -> DerivedNotes,
) -> String {
    if game.is_cut_short() && game.plies.is_empty() {
        return as_given(game);
    }
    let mut game = with_unread_as_comment(game);
    for position in game.position_indices() {
        let Some(known) = analysis.at(position) else {
            continue;
        };
        *game.eval_mut(position) = Some(known.best.eval);
        let notes = game.notes_mut(position);
        (notes.best, notes.second) = (known.best.moves.clone(), known.second.clone());
        notes.is_line_added = known.is_line_added;
    }
    // Other programs refuse a game for `[Variant "Blitz"]`.
    let is_portable = |&(name, value): &(&str, &str)| {
        !is_among(name, &["Variant"]) || is_among(value, &["Standard", "From Position"])
    };
    game.tags = game.tags.iter().filter(is_portable).collect();
    game.false_signs.clear();
    write(&game, false, derived)
}

impl Game {
    /// Itself, if it was read from PGN. A game from a link or from the board is written first.
    pub(crate) fn with_source(self) -> Option<Self> {
        if self.source.is_empty() {
            self.rewritten()
        } else {
            Some(self)
        }
    }

    /// Written and read back. `None` if the text is past the reader's limits.
    pub(crate) fn rewritten(&self) -> Option<Self> {
        read_one(&as_given(self)).filter(|read| read.moves().eq(self.moves()))
    }
}

fn read_one(text: &str) -> Option<Game> {
    let mut reader = Reader::new(text.to_owned());
    reader.next().filter(|_| reader.next().is_none())
}

fn with_unread_as_comment(game: &Game) -> Game {
    let mut game = game.clone();
    game.keep_unread_as_comment();
    game
}

fn write(game: &Game, has_figurines: bool, derived: impl Fn(PlyNumber) -> DerivedNotes) -> String {
    let mut text = Movetext::default();
    text.has_figurines = has_figurines;
    let added = Additions::at_start(game);
    write_notes(
        &mut text,
        game,
        (game.start_eval, &game.intro, None),
        &added,
    );
    write_line(&mut text, game, &game.start, &game.plies, &|ply, before| {
        Some(Additions::new(
            game.notes(ply.after()),
            before,
            derived(ply),
        ))
    });
    match &game.unread {
        None => text.word(game.result.as_str()),
        Some(unread) if game.plies.is_empty() => text.word(unread),
        Some(unread) => {
            let number = game.move_number(game.end().next_ply());
            text.word(&format!("{} {unread}", number.to_pgn()));
        }
    }
    format!("{}\n{}\n\n", tags(game), text.text)
}

/// `additions` is given each ply's number in the line, and the position that it is played in. Only
/// the main line has any.
fn write_line(
    text: &mut Movetext,
    game: &Game,
    start: &Chess,
    plies: &[Ply],
    additions: &dyn Fn(PlyNumber, &Chess) -> Option<Additions>,
) {
    let mut position = start.clone();
    for (ply, number) in plies.iter().zip(PlyNumber::all()) {
        let before = position.clone();
        let added = additions(number, &before);
        let false_sign = added
            .as_ref()
            .and_then(|_| game.false_signs().find(|it| it.index == number.index()));
        text.play(&mut position, ply.played, false_sign);
        let added = added.unwrap_or_default();
        write_notes(text, game, (ply.eval, ply.notes(), Some(ply)), &added);
        for variation in ply.variations().iter().chain(&added.line) {
            text.aside("(");
            write_variation(text, game, &before, variation);
            text.aside(")");
        }
    }
}

fn write_variation(text: &mut Movetext, game: &Game, start: &Chess, variation: &Variation) {
    let intro = (None, &variation.intro, None);
    write_notes(text, game, intro, &Additions::default());
    write_line(text, game, start, variation.plies(), &|_, _| None);
}

impl Game {
    /// The alternatives to `ply` as standard movetext, without the outer brackets.
    pub(crate) fn variations(&self, ply: PlyNumber) -> Vec<String> {
        let before = self.position(ply.before());
        let written = |variation| {
            let mut text = Movetext::default();
            write_variation(&mut text, self, &before, variation);
            text.text.replace('\n', " ")
        };
        self.notes(ply.after())
            .variations
            .iter()
            .map(written)
            .collect()
    }
}

/// A position's score and notes, and the ply that leads to it.
type Annotated<'a> = (Option<Eval>, &'a Notes, Option<&'a Ply>);

fn write_notes(text: &mut Movetext, game: &Game, annotated: Annotated, added: &Additions) {
    let notes = annotated.1;
    for nag in added.mark.iter().chain(&notes.nags) {
        text.word(&format!("${nag}"));
    }
    let mut commands = commands(game, annotated);
    commands.extend(added.command.clone());
    text.commands(&commands);
    for comment in notes.comments.iter().chain(&added.comment) {
        text.comment(comment);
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
    let mut written: Vec<&str> = tags.iter().map(|tag| tag.0).collect();
    // Without moves, the game's own FEN may be what could not be read.
    if !game.plies.is_empty() {
        written.extend(["SetUp", "FEN"]);
    }
    tags.extend(game.tags.iter().filter(|tag| !is_among(tag.0, &written)));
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

/// What is known of the position, what is drawn on it, the commands of other programs, and the times.
fn commands(game: &Game, (eval, notes, ply): Annotated) -> Vec<String> {
    let uci =
        |moves: &[Move]| -> String { moves.iter().map(|&m| format!(" {}", game.uci(m))).collect() };
    let mut commands = Vec::new();
    commands.extend(eval.map(|eval| format!("[%eval {}]", score(eval))));
    if !notes.best.is_empty() {
        let name = if notes.is_line_added { "line" } else { "best" };
        commands.push(format!("[%{name}{}]", uci(&notes.best)));
    }
    if let Some(second) = &notes.second {
        commands.push(format!(
            "[%second {}{}]",
            score(second.eval),
            uci(&second.moves)
        ));
    }
    commands.extend(notes.shapes.commands());
    commands.extend_from_slice(&notes.commands);
    if let Some(ply) = ply {
        commands.extend(ply.clock.map(|time| format!("[%clk {}]", time.to_pgn())));
        commands.extend(ply.emt.map(|time| format!("[%emt {}]", time.to_pgn())));
    }
    commands
}

/// Always with its decimals: some programs write whole centipawns here.
fn score(eval: Eval) -> String {
    match eval {
        Eval::Cp(cp) => Rounded::exact(cp.into(), 2).plain(),
        Eval::Mate(_) => eval.to_field(),
    }
}
