//! One game of Lichess's JSON export. Without `pgnInJson` its PGN is made from its fields.

use std::fmt::Write;

use serde::Deserialize;

use super::{Listed, Skipped, tag};
use crate::training::day::Day;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LichessGame {
    id: Option<String>,
    created_at: Option<i64>,
    variant: Option<String>,
    pgn: Option<String>,
    moves: Option<String>,
    status: String,
    speed: String,
    rated: Option<bool>,
    winner: Option<String>,
    initial_fen: Option<String>,
    players: Players,
    clock: Option<Clock>,
    days_per_turn: Option<u32>,
    /// In hundredths of a second, after each ply.
    clocks: Vec<u32>,
    analysis: Vec<Score>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Players {
    white: Player,
    black: Player,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Player {
    user: Option<User>,
    /// In a game that was imported to Lichess.
    name: Option<String>,
    rating: Option<u32>,
    ai_level: Option<u32>,
}

#[derive(Deserialize)]
struct User {
    name: String,
}

#[derive(Deserialize)]
struct Clock {
    initial: u32,
    increment: u32,
}

#[derive(Deserialize)]
struct Score {
    eval: Option<i32>,
    mate: Option<i32>,
}

/// Lichess gives `*` as the result of a game in play, and of one that was aborted.
pub(super) fn is_in_play(pgn: &str) -> bool {
    let has_no_result = pgn.contains(r#"[Result "*"]"#) || pgn.trim_end().ends_with('*');
    has_no_result && !pgn.contains(r#"[Termination "Abandoned"]"#)
}

impl LichessGame {
    /// Whether it has anything of a game's, since every field may be missing.
    pub(super) fn is_game(&self) -> bool {
        self.pgn.is_some() || self.moves.is_some()
    }

    pub(super) fn listed(mut self) -> Listed {
        let is_chess = matches!(
            self.variant.as_deref(),
            None | Some("standard" | "chess960" | "fromPosition")
        );
        let is_in_play = match &*self.status {
            "" => self.pgn.as_deref().is_some_and(is_in_play),
            status => matches!(status, "created" | "started"),
        };
        let pgn = self
            .pgn
            .take()
            .or_else(|| self.written())
            .filter(|_| is_chess);
        Listed {
            time: self.created_at,
            pgn: if is_in_play {
                Err(Skipped::InPlay)
            } else {
                pgn.ok_or(Skipped::NotAGame)
            },
        }
    }

    /// With the tags that Lichess's own PGN has, so that the two are known for one game.
    fn written(&self) -> Option<String> {
        let result = match (self.winner.as_deref(), &*self.status) {
            (Some("white"), _) => "1-0",
            (Some(_), _) => "0-1",
            (
                None,
                "draw" | "stalemate" | "outoftime" | "timeout" | "insufficientMaterialClaim",
            ) => "1/2-1/2",
            _ => "*",
        };
        let rated = self
            .rated
            .map_or("Lichess", |it| if it { "Rated" } else { "Casual" });
        let date = self
            .created_at
            .map(|it| Day::at(it).iso().replace('-', "."));
        let time = self
            .created_at
            .map(|it| clock_time((it.div_euclid(1000).rem_euclid(86_400)) as u32));
        let live = self
            .clock
            .as_ref()
            .map(|it| format!("{}+{}", it.initial, it.increment));
        let daily = self
            .days_per_turn
            .map(|days| format!("1/{}", u64::from(days) * 86_400));
        let Players { white, black } = &self.players;
        let tags = [
            (
                "Event",
                (!self.speed.is_empty()).then(|| format!("{rated} {} game", self.speed)),
            ),
            (
                "Site",
                self.id
                    .as_ref()
                    .and_then(|id| Some(format!("https://lichess.org/{}", id.get(..8)?))),
            ),
            ("Date", date.clone()),
            ("White", Some(white.name())),
            ("Black", Some(black.name())),
            ("Result", Some(result.to_owned())),
            ("UTCDate", date),
            ("UTCTime", time),
            ("WhiteElo", white.rating.map(|it| it.to_string())),
            ("BlackElo", black.rating.map(|it| it.to_string())),
            (
                "Variant",
                (self.variant.as_deref() == Some("chess960")).then(|| "Chess960".to_owned()),
            ),
            ("TimeControl", live.or(daily)),
            (
                "Termination",
                (self.status == "outoftime").then(|| "Time forfeit".to_owned()),
            ),
            ("FEN", self.initial_fen.clone()),
        ];
        let mut pgn: String = tags
            .iter()
            .filter_map(|(name, value)| Some(tag(name, value.as_ref()?)))
            .collect();
        pgn.push('\n');
        for (ply, san) in self.moves.as_ref()?.split_whitespace().enumerate() {
            let score = self.analysis.get(ply).and_then(Score::command);
            let clock = self
                .clocks
                .get(ply)
                .map(|it| format!("[%clk {}]", clock_time(it.saturating_add(50) / 100)));
            let commands = Vec::from_iter(score.into_iter().chain(clock)).join(" ");
            _ = match commands.is_empty() {
                true => write!(pgn, "{san} "),
                false => write!(pgn, "{san} {{ {commands} }} "),
            };
        }
        Some(pgn + result)
    }
}

impl Player {
    fn name(&self) -> String {
        let name = self.user.as_ref().map(|it| &it.name).or(self.name.as_ref());
        let computer = || {
            self.ai_level
                .map(|level| format!("lichess AI level {level}"))
        };
        name.cloned()
            .or_else(computer)
            .unwrap_or_else(|| "Anonymous".to_owned())
    }
}

impl Score {
    fn command(&self) -> Option<String> {
        let pawns = |cp: i32| {
            let (sign, size) = (if cp < 0 { "-" } else { "" }, cp.unsigned_abs());
            format!("{sign}{}.{:02}", size / 100, size % 100)
        };
        let score = self
            .mate
            .map(|it| format!("#{it}"))
            .or(self.eval.map(pawns))?;
        Some(format!("[%eval {score}]"))
    }
}

fn clock_time(seconds: u32) -> String {
    format!(
        "{:02}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}
