//! Paths and edits, and random trees for other tests.

use std::sync::Arc;

use proptest::{prelude::*, sample::Index};
use shakmaty::{Chess, Color, KnownOutcome, Move, Outcome, Position, Square};

use super::{
    Game,
    cursor::Cursor,
    edit::{Edit, EditError},
    fen, null_move,
    path::Path,
    shape::{Brush, Shape},
    tree::branches,
};
use crate::chess::pgn::{self, write::as_given};

/// The start, and every position after a move.
pub(crate) fn every_path(game: &Game) -> Vec<Path> {
    let mut paths = vec![Path::START];
    let mut next = 0;
    while let Some(path) = paths.get(next).cloned() {
        let count = branches(game.continuation(&path)).count();
        paths.extend((0..count).map(|branch| path.clone().then(branch)));
        next += 1;
    }
    paths
}

/// An edit that finds its place and its moves in whatever game it is given.
#[derive(Clone, Debug)]
pub(crate) struct AnyEdit {
    place: Index,
    kind: u8,
    choices: [Index; 4],
    text: String,
}

pub(crate) fn any_edit() -> impl Strategy<Value = AnyEdit> {
    let words = [
        "Good.",
        "Not good.",
        "a {brace}",
        "[%cal Ge2e4]",
        "[#]",
        "1-0",
        "(é)",
        "\n",
    ];
    let text = prop::collection::vec(prop::sample::select(words.to_vec()), 0..3);
    let parts = (any::<Index>(), 0..16_u8, any::<[Index; 4]>(), text);
    parts.prop_map(|(place, kind, choices, words)| AnyEdit {
        place,
        kind,
        choices,
        text: words.join(" "),
    })
}

impl AnyEdit {
    pub(crate) fn in_game(&self, game: &Game) -> (Path, Edit) {
        let path = self.place.get(&every_path(game)).clone();
        let [a, b, c, _] = &self.choices;
        let edit = match self.kind {
            0..=5 => Edit::AddLine(self.line(game.position_at(&path))),
            6 | 7 => Edit::Comment(self.text.clone()),
            8 => Edit::Introduce(self.text.clone()),
            9 => Edit::Glyph(*a.get(&[1, 2, 4, 14, 16, 146])),
            10 => Edit::Shape(Shape {
                brush: *a.get(&Brush::ALL),
                from: *b.get(&[Square::E2, Square::E4]),
                to: *c.get(&[Square::E4, Square::H8]),
            }),
            11 => Edit::ClearShapes,
            12 => Edit::Delete,
            13 => Edit::Promote,
            14 => Edit::MakeMainLine,
            _ => {
                let winner = *b.get(&Color::ALL);
                let mut tags: Vec<_> = game.tags.iter().filter(|it| it.0 != "White").collect();
                tags.push(("White", *a.get(&["Mara", "O\"Neil", "?"])));
                let result = Outcome::Known(KnownOutcome::Decisive { winner });
                Edit::Details(tags.into_iter().collect(), result)
            }
        };
        (path, edit)
    }

    /// Of few different moves, so that branches often start alike. One in nine is a null move.
    fn line(&self, mut position: Chess) -> Vec<Move> {
        let play = |choice: &Index| {
            let played = match choice.index(9) {
                8 => null_move::of(&position)?,
                nth => *position.legal_moves().get(nth % 3)?,
            };
            null_move::play(&mut position, played);
            Some(played)
        };
        let length = 1 + self.choices[3].index(4);
        self.choices.iter().take(length).map_while(play).collect()
    }

    /// The game as it was, where the edit has nothing to act on.
    pub(crate) fn applied_to(&self, game: Game) -> Game {
        let (path, edit) = self.in_game(&game);
        game.edited(&path, edit).map_or(game, |(edited, _)| edited)
    }
}

/// It has at least one move.
pub(crate) fn any_tree() -> impl Strategy<Value = Game> {
    let grown = prop::collection::vec(any_edit(), 0..40).prop_map(|edits| {
        let start = read("1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
        edits.iter().fold(start, |game, edit| edit.applied_to(game))
    });
    grown.prop_filter("no moves", |game| !game.plies().is_empty())
}

pub(crate) fn read(text: &str) -> Game {
    let (mut games, problems) = pgn::read(text);
    assert_eq!((games.len(), problems), (1, Vec::new()), "{text}");
    games.remove(0)
}

pub(crate) fn movetext(game: &Game) -> String {
    let text = as_given(game);
    let moves = text.split_once("\n\n").unwrap().1;
    moves.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn path(text: &str) -> Path {
    text.parse().unwrap()
}

#[track_caller]
fn check(before: &str, at: &str, edit: Edit, after: &str, then: &str) {
    let (game, place) = read(before).edited(&path(at), edit).unwrap();
    assert_eq!((&*movetext(&game), &*place.to_string()), (after, then));
}

const TREE: &str = "1. e4 e5 ( { Sharper: } 1... c5 2. Nf3 ( 2. c3 ) ) ( 1... e6 ) 2. Nf3 *";

#[test]
fn a_path_is_plies_and_variations_in_turn() {
    assert!(path("1.2.1").branches().eq([0, 2, 0]));
    assert!(path("0.1.0.1.0").branches().eq([1, 1]));
    assert_eq!(path("99999999999").index().get(), super::MAX_PLIES);
    assert!("1..2".parse::<Path>().is_err() && "".parse::<Path>().is_err());
    assert_eq!(read(TREE).nearest(&path("1.1.7")), path("1.1.1"));
    assert_eq!(read(TREE).nearest(&path("1.3.0")), path("1"));
}

#[test]
fn a_cursor_follows_its_own_line_and_back_out_of_it() {
    let cursor = Cursor::new(Arc::new(read(TREE)), &path("1.1.0"));
    assert_eq!(*cursor.stepped(isize::MAX).path(), path("1.1.1"));
    assert_eq!(*cursor.stepped(-1).stepped(1).path(), path("2"));
    assert_eq!(cursor.stepped(-1).next_moves().count(), 3);
    assert!(!cursor.stepped(isize::MIN).can_step(-1));
}

#[test]
fn promoting_moves_a_variation_up_one_place() {
    let second = "1. e4 e5 ( 1... e6 ) ( { Sharper: } 1... c5 2. Nf3 ( 2. c3 ) ) 2. Nf3 *";
    check(TREE, "1.2.0", Edit::Promote, second, "1.1.0");
    let main = "1. e4 c5 { Sharper: } ( 1... e5 2. Nf3 ) ( 1... e6 ) 2. c3 ( 2. Nf3 ) *";
    check(TREE, "1.1.0.1.0", Edit::MakeMainLine, main, "3");
    let refused = read(TREE).edited(&path("2"), Edit::Promote);
    assert_eq!(refused.unwrap_err(), EditError::NotHere);
}

#[test]
fn a_promoted_repeat_of_the_last_move_continues_the_game() {
    let before = "1. e4 { [%clk 0:05:00] First. } ( 1. e4 $1 e5 ) *";
    let after = "1. e4 $1 { [%clk 0:05:00] } { First. } 1... e5 *";
    check(before, "0.1.1", Edit::Promote, after, "2");
}

#[test]
fn a_deleted_move_takes_its_continuation_and_leaves_its_alternatives() {
    check(
        TREE,
        "1.1.0",
        Edit::Delete,
        "1. e4 e5 ( 1... e6 ) 2. Nf3 *",
        "1",
    );
    let after = "1. e4 c5 { Sharper: } ( 1... e6 ) 2. Nf3 ( 2. c3 ) *";
    check(TREE, "2", Edit::Delete, after, "1");
}

#[test]
fn a_deleted_last_move_takes_the_variation_that_continues_it() {
    let tree = "1. e4 e5 ( 1... e5 2. Nf3 ) ( 1... c5 ) *";
    check(tree, "2", Edit::Delete, "1. e4 c5 *", "1");
}

#[test]
fn a_comment_worded_as_lichess_would_is_still_the_authors() {
    let said = "Blunder. d4 was best.";
    let (game, path) = read("1. e4?? *")
        .edited(&path("1"), Edit::Comment(said.into()))
        .unwrap();
    let game = game.rewritten().unwrap();
    let notes = game.notes(path.index());
    assert_eq!((&*notes.prose(), notes.glyphs()), (said, vec![4]));
}

#[test]
fn the_result_follows_the_board_unless_it_was_another() {
    let mate = read("1. f3 e5 2. g4 Qh4#").plies()[3].played;
    check(
        "1. f3 e5 2. g4 *",
        "3",
        Edit::AddLine(vec![mate]),
        "1. f3 e5 2. g4 Qh4# 0-1",
        "4",
    );
    check(
        "1. f3 e5 2. g4 Qh4# 0-1",
        "4",
        Edit::Delete,
        "1. f3 e5 2. g4 *",
        "3",
    );
    check("1. f3 e5 2. g4 0-1", "3", Edit::Delete, "1. f3 e5 0-1", "2");
}

#[test]
fn a_game_without_tags_keeps_what_is_drawn_on_its_start() {
    let text = "{ [%cal Be2e4] [%csl Rf7] } 1. e4 *";
    assert_eq!(movetext(&read(text)), text);
    assert_eq!(movetext(&read("{[%cal Be2e4] [%csl Rf7]} 1. e4")), text);
}

#[test]
fn a_mark_replaces_its_rival_and_a_second_press_removes_it() {
    check("1. e4?! $14 *", "1", Edit::Glyph(1), "1. e4 $1 $14 *", "1");
    check("1. e4?! $14 *", "1", Edit::Glyph(6), "1. e4 $14 *", "1");
    check("1. e4?! $14 *", "1", Edit::Glyph(16), "1. e4 $6 $16 *", "1");
}

#[test]
fn shapes_are_read_in_order_and_a_colour_that_is_not_known_is_kept() {
    let game = read("1. e4 { [%csl Rf7][%cal Gc4f7, Bh5f7] [%cal Oa1a2] } *");
    let shapes = game.notes_at(&path("1")).shapes.iter();
    let shapes: Vec<_> = shapes.map(|it| it.to_string()).collect();
    assert_eq!(shapes, ["Rf7", "Gc4f7", "Bh5f7"]);
    let written = "1. e4 { [%csl Rf7] [%cal Gc4f7,Bh5f7] [%cal Oa1a2] } *";
    assert_eq!(movetext(&game), written);
}

#[test]
fn lichesss_own_notes_are_kept_but_are_not_the_authors() {
    let said = "{ (0.2 → -0.9) Mistake. e4 was best. }";
    let game = read(&format!(
        "1. g4? $17 {said} {{ Why not? }} (1. d4) (1. e4 e5) *"
    ));
    let notes = game.notes_at(&path("1"));
    assert_eq!((&*notes.prose(), notes.glyphs()), ("Why not?", vec![17]));
    assert_eq!(notes.generated_variation(game.start()), Some(1));
    let (edited, _) = game
        .edited(&path("1"), Edit::Comment(String::new()))
        .unwrap();
    assert!(movetext(&edited).starts_with(&format!("1. g4 $2 $17 {said} (")));
    let own = read("1. g4? { Mistake. I knew that e4 was best. } *");
    assert_eq!(own.notes_at(&path("1")).glyphs(), [2]);
}

#[test]
fn a_null_move_passes_the_turn_and_keeps_the_right_to_castle() {
    let game = read("1. e4 Z0 2. d4 -- *");
    let after = "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3";
    assert_eq!(fen::write(&game.position(game.end())), after);
    assert_eq!(movetext(&game), "1. e4 -- 2. d4 -- *");
    assert_eq!(game.uci(game.plies()[1].played), "0000");
}

#[test]
fn a_variation_after_the_result_belongs_to_the_last_move() {
    let game = read("1. e4 e5 1/2-1/2 {Agreed.} (1... c5 2. Nf3)");
    assert_eq!(
        movetext(&game),
        "1. e4 e5 { Agreed. } ( 1... c5 2. Nf3 ) 1/2-1/2"
    );
}

#[test]
fn an_edit_past_the_readers_limits_is_refused() {
    let (mut game, mut at) = (read("1. Nf3 *"), Path::START);
    let refusal = (0..200).find_map(|_| {
        let mut position = game.position_at(&at);
        let mut pass =
            || null_move::of(&position).inspect(|&it| null_move::play(&mut position, it));
        let line = Edit::AddLine(vec![pass()?, pass()?]);
        game.edited(&at, line).map(|it| (game, at) = it).err()
    });
    assert_eq!((refusal, at.nesting()), (Some(EditError::TooLarge), 100));
    assert_eq!(read(&as_given(&game)).plies(), game.plies());
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn any_edited_tree_reads_back_from_its_pgn(game in any_tree()) {
        let again = read(&as_given(&game));
        prop_assert_eq!((again.plies(), &again.intro), (game.plies(), &game.intro));
        prop_assert_eq!(again.result, game.result);
    }

    #[test]
    fn an_edit_leads_to_a_place_that_the_game_has(game in any_tree(), edit in any_edit()) {
        let (at, edit) = edit.in_game(&game);
        prop_assert_eq!(&path(&at.to_string()), &at);
        let moves = |game: &Game, at| game.line_to(at).moves().collect::<Vec<_>>();
        prop_assert_eq!(game.find(&moves(&game, &at)).index(), at.index());
        if let Ok((edited, then)) = game.edited(&at, edit.clone()) {
            prop_assert_eq!(&edited.nearest(&then), &then);
            if matches!(edit, Edit::Promote | Edit::MakeMainLine) {
                prop_assert_eq!(moves(&edited, &then), moves(&game, &at));
            }
        }
    }
}
