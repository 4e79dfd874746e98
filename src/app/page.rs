//! The address as the workflows see it: a page, with its parameters parsed once.

use shakmaty::{Chess, Color, Move};

use super::board_address::BoardAddress;
use crate::{
    base::{
        route::{Route, SHARED, Tool},
        score::scale::Scale,
    },
    chess::{
        game::{Game, fen::FenError, path::Path, uci_line},
        numbering::PositionIndex,
    },
    review::engine::effort::Effort,
    training::{
        insights::focus::Focus,
        library::{filter::Filter, id::GameId, players::Player},
        play_out::{PlayOut, Strength},
        practice::lesson::ExerciseId,
    },
};

/// The parameter, on any page, that chooses a player.
pub(super) const PLAYER: &str = "player";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Page {
    /// The home page or a calculator, whose fields show their parameters as they were written.
    Calculator(Route),
    Review(ReviewParams),
    /// `None` leaves the board as it was.
    Analysis(Option<Result<BoardAddress, BadFen>>),
    Library,
    /// Text from a share sheet, on its way to the review page's box.
    SharedText(String),
    Practice(PracticeParams),
    Insights(Filter),
    /// With the moves that lead to the position shown.
    Openings(Filter, Vec<Move>),
    /// With the fragment of a result link.
    Players(Option<String>),
    Homework(HomeworkParams),
    /// A set to solve, which another binary shows.
    HomeworkLink(Route),
    Play(Result<PlayParams, BadFen>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HomeworkParams {
    /// Which exercises are offered.
    pub(crate) focus: Option<Focus>,
    /// One to be added to the set.
    pub(crate) exercise: Option<ExerciseId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayParams {
    pub(crate) play: PlayOut,
    /// The saved game whose won position this is.
    pub(crate) source: Option<GameId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ReviewParams {
    /// `None` leaves the open game as it was.
    pub(crate) game: Option<GameAddress>,
    pub(crate) position: Option<Path>,
    pub(crate) orientation: Option<Color>,
    pub(crate) scale: Option<Scale>,
    pub(crate) effort: Option<Effort>,
    pub(crate) workers: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameAddress {
    /// `None` for what is no id at all.
    Saved(Option<GameId>),
    /// The fragment of a shared review.
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadFen {
    pub(crate) text: String,
    pub(crate) error: FenError,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PracticeParams {
    Overview,
    Drill(Drill, Filter),
    /// One side's mistakes in one game, which need be neither saved nor the user's.
    Retry(Option<GameId>, Color),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drill {
    Today,
    Everything,
    Focus(Focus),
}

fn parsed<T: std::str::FromStr>(route: &Route, name: &str) -> Option<T> {
    route.get(name)?.parse().ok()
}

impl Page {
    /// A value that makes no sense counts as missing.
    pub(crate) fn read(route: &Route) -> Self {
        match route.tool {
            Tool::Home | Tool::Impact | Tool::Accuracy | Tool::Classify => {
                Self::Calculator(route.clone())
            }
            Tool::Review => Self::Review(ReviewParams::read(route)),
            Tool::Analysis => Self::Analysis(read_analysis(route)),
            Tool::Library => {
                let parts: Vec<_> = SHARED.iter().filter_map(|name| route.get(name)).collect();
                let text = Some(parts.join("\n")).filter(|text| !text.trim().is_empty());
                text.map_or(Self::Library, Self::SharedText)
            }
            Tool::Practice => Self::Practice(PracticeParams::read(route)),
            Tool::Insights => Self::Insights(Filter::of(route)),
            Tool::Openings => {
                let written = route.text("moves").replace('_', " ");
                let moves = uci_line::read(&Chess::new(), &written)
                    .map_while(|it| it)
                    .collect();
                Self::Openings(Filter::of(route), moves)
            }
            Tool::Players => {
                Self::Players(Some(route.fragment.clone()).filter(|it| !it.is_empty()))
            }
            Tool::Homework if route.is_homework_link() => Self::HomeworkLink(route.clone()),
            Tool::Homework => Self::Homework(HomeworkParams {
                focus: route.get("drill").and_then(Focus::from_key),
                exercise: route.get("exercise").and_then(ExerciseId::read),
            }),
            Tool::Play => Self::Play(read_board(route).map(|it| PlayParams::read(it, route))),
        }
    }

    pub(crate) fn route(&self) -> Route {
        match self {
            Self::Calculator(route) | Self::HomeworkLink(route) => route.clone(),
            Self::Review(params) => params.route(),
            Self::Analysis(None) => Route::to(Tool::Analysis),
            Self::Analysis(Some(Ok(board))) => board.route(),
            Self::Analysis(Some(Err(bad))) => Route::to(Tool::Analysis).with("fen", &bad.text),
            Self::Library => Route::to(Tool::Library),
            Self::SharedText(text) => Route::to(Tool::Library).with(SHARED[0], text),
            Self::Practice(params) => params.route(),
            Self::Insights(filter) => filter.put_in(Route::to(Tool::Insights)),
            Self::Openings(filter, moves) => {
                let line = BoardAddress::at_end(
                    Game::new(Chess::new(), moves.iter().copied()),
                    Color::White,
                );
                filter.put_in(line.route_to(Tool::Openings))
            }
            Self::Players(result) => {
                Route::to(Tool::Players).with_fragment(result.as_deref().unwrap_or_default())
            }
            Self::Homework(HomeworkParams { focus, exercise }) => Route::to(Tool::Homework)
                .with_given([
                    ("drill", focus.as_ref().map(Focus::key)),
                    ("exercise", exercise.map(String::from)),
                ]),
            Self::Play(Ok(params)) => params.route(),
            Self::Play(Err(bad)) => Route::to(Tool::Play).with("fen", &bad.text),
        }
    }

    pub(crate) fn tool(&self) -> Tool {
        self.route().tool
    }

    pub(crate) fn href(&self) -> String {
        self.route().href()
    }

    /// A link to it that first makes it about `player`.
    pub(crate) fn href_for(&self, player: &Player) -> String {
        self.route().with(PLAYER, player.key()).href()
    }

    /// The user has the side to move.
    pub(crate) fn play(start: Chess, source: Option<GameId>) -> Self {
        let board = BoardAddress::at_start(start);
        let strength = source.map_or(Strength::default(), |_| Strength::Strong);
        let play = PlayOut::new(board.line, board.side, strength);
        Self::Play(Ok(PlayParams { play, source }))
    }

    pub(crate) fn analysis(line: Game, side: Color) -> Self {
        Self::Analysis(Some(Ok(BoardAddress::at_end(line, side))))
    }

    pub(crate) fn homework(focus: Option<Focus>, exercise: Option<ExerciseId>) -> Self {
        Self::Homework(HomeworkParams { focus, exercise })
    }

    pub(crate) fn review() -> Self {
        Self::Review(ReviewParams::default())
    }

    /// At the start, a game that is open already stays where it was left.
    pub(crate) fn saved_game(id: GameId, position: PositionIndex) -> Self {
        Self::Review(ReviewParams {
            game: Some(GameAddress::Saved(Some(id))),
            position: Some(Path::main(position)).filter(|it| *it != Path::START),
            ..ReviewParams::default()
        })
    }

    pub(crate) fn drill(drill: Drill, filter: Filter) -> Self {
        Self::Practice(PracticeParams::Drill(drill, filter))
    }

    pub(crate) fn retry(id: GameId, side: Color) -> Self {
        Self::Practice(PracticeParams::Retry(Some(id), side))
    }
}

fn read_analysis(route: &Route) -> Option<Result<BoardAddress, BadFen>> {
    route.get("fen").or(route.get("moves"))?;
    Some(read_board(route))
}

fn read_board(route: &Route) -> Result<BoardAddress, BadFen> {
    let text = route.text("fen").to_owned();
    BoardAddress::read(route).map_err(|error| BadFen { text, error })
}

impl PlayParams {
    fn read(board: BoardAddress, route: &Route) -> Self {
        let strength = Strength::from_key(route.text("strength")).unwrap_or_default();
        let play = PlayOut {
            has_taken_back: route.get("helped") == Some("1"),
            has_resigned: route.get("resigned") == Some("1"),
            ..PlayOut::new(board.line, board.side, strength)
        };
        let source = route.get("game").and_then(GameId::read);
        Self { play, source }
    }

    fn route(&self) -> Route {
        let (play, flag) = (&self.play, |is_set: bool| is_set.then(|| "1".to_owned()));
        BoardAddress::at_end(play.line.clone(), play.side)
            .route_to(Tool::Play)
            .with_given([
                ("strength", Some(play.strength.key().to_owned())),
                ("helped", flag(play.has_taken_back)),
                ("resigned", flag(play.has_resigned)),
                ("game", self.source.map(|it| it.to_string())),
            ])
    }
}

impl ReviewParams {
    pub(crate) fn read(route: &Route) -> Self {
        let link = Some(route.fragment.clone()).filter(|fragment| !fragment.is_empty());
        let saved = route.get("saved").map(GameId::read).map(GameAddress::Saved);
        Self {
            game: link.map(GameAddress::Link).or(saved),
            position: parsed(route, "ply"),
            orientation: parsed(route, "orientation"),
            scale: Scale::from_key(route.text("scale")),
            effort: route.get("effort").and_then(Effort::from_key),
            workers: parsed(route, "workers"),
        }
    }

    fn route(&self) -> Route {
        let mut route = Route::to(Tool::Review);
        match &self.game {
            Some(GameAddress::Link(fragment)) => route.fragment.clone_from(fragment),
            Some(GameAddress::Saved(id)) => route.set("saved", &id_text(*id)),
            None => {}
        }
        let values = [
            ("ply", self.position.as_ref().map(Path::to_string)),
            ("orientation", self.orientation.map(|it| it.to_string())),
            ("scale", self.scale.map(|it| it.key().to_owned())),
            ("effort", self.effort.map(|it| it.key().to_owned())),
            ("workers", self.workers.map(|it| it.to_string())),
        ];
        route.with_given(values)
    }
}

fn id_text(id: Option<GameId>) -> String {
    id.map(|id| id.to_string()).unwrap_or_default()
}

impl PracticeParams {
    const TODAY: &str = "today";

    fn read(route: &Route) -> Self {
        let filter = Filter::of(route);
        match (route.get("game"), route.get("drill")) {
            (Some(id), _) => Self::Retry(GameId::read(id), filter.side.unwrap_or(Color::White)),
            (None, Some(Self::TODAY)) => Self::Drill(Drill::Today, filter),
            (None, Some(key)) => {
                let drill = Focus::from_key(key).map_or(Drill::Everything, Drill::Focus);
                Self::Drill(drill, filter)
            }
            (None, None) => Self::Overview,
        }
    }

    fn route(&self) -> Route {
        let route = Route::to(Tool::Practice);
        match self {
            Self::Overview => route,
            Self::Drill(drill, filter) => filter.put_in(match drill {
                Drill::Today => route.with("drill", Self::TODAY),
                Drill::Everything => route.with("drill", "all"),
                Drill::Focus(focus) => route.with("drill", &focus.key()),
            }),
            Self::Retry(id, side) => route
                .with("game", &id_text(*id))
                .with("side", &side.to_string()),
        }
    }
}
