//! What the files that a user gives hold: games, or a backup.

use std::{collections::VecDeque, rc::Rc};

use crate::{
    app::platform::file::{InputFile, TextFile},
    chess::{game::problem::Problem, pgn::Reader},
    training::{import::export, library::backup::is_backup},
};

/// The games of one file.
pub(in crate::app) struct Part {
    /// Where there are several.
    name: Option<String>,
    pub(in crate::app) bytes: usize,
    pub(in crate::app) reader: Reader,
}

impl Part {
    pub(in crate::app) fn of(text: String) -> Self {
        Self {
            name: None,
            bytes: text.len(),
            reader: export::reader(text),
        }
    }

    /// Those of the games read so far. Each names its file.
    pub(in crate::app) fn problems(&self) -> impl Iterator<Item = Problem> {
        let named = |problem: &Problem| match &self.name {
            Some(name) => problem.clone().in_file(name),
            None => problem.clone(),
        };
        self.reader.problems().iter().map(named)
    }
}

/// Opens one file at a time, so that many need not be in memory together.
#[derive(Default)]
pub(in crate::app) struct Files {
    waiting: VecDeque<Box<dyn InputFile>>,
    parts: VecDeque<Part>,
    are_several: bool,
    /// The last among them. It is restored only on request.
    pub(in crate::app) backup: Option<Rc<dyn InputFile>>,
}

impl Files {
    pub(in crate::app) fn new(files: Vec<Box<dyn InputFile>>) -> Self {
        Self {
            are_several: files.len() > 1,
            waiting: files.into(),
            ..Self::default()
        }
    }

    pub(in crate::app) fn of_text(text: String) -> Self {
        let mut files = Self::default();
        files.add(String::new(), Ok(text));
        files
    }

    pub(in crate::app) async fn next(&mut self) -> Option<Part> {
        while self.parts.is_empty() {
            let file = self.waiting.pop_front()?;
            // It may be far larger than any file of games.
            if file.head().await.is_some_and(|head| is_backup(&head)) {
                self.backup = Some(file.into());
                continue;
            }
            let texts = file
                .texts()
                .await
                .unwrap_or_else(|problem| vec![(String::new(), Err(problem))]);
            self.are_several |= texts.len() > 1;
            for (name, text) in texts {
                self.add(if name.is_empty() { file.name() } else { name }, text);
            }
        }
        self.parts.pop_front()
    }

    fn add(&mut self, name: String, text: Result<String, Problem>) {
        let part = match text {
            Ok(text) if is_backup(&text) => {
                return self.backup = Some(Rc::new(TextFile { name, text }));
            }
            Ok(text) => Part::of(text),
            Err(problem) => Part {
                name: None,
                bytes: 0,
                reader: Reader::of(Err(problem)),
            },
        };
        let name = self.are_several.then_some(name);
        self.parts.push_back(Part { name, ..part });
    }
}
