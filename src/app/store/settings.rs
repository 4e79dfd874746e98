//! The one record of settings, and which of its players a tab is about.

use super::{PLAYER, Store};
use crate::{
    app::platform::database::{Access, StoreError, Table, Transaction},
    chess::game::Game,
    training::library::{names::Names, players::Player, settings::Settings},
};

const KEY: &str = "settings";

impl Store {
    pub(crate) fn choose_player(&self, player: Player) {
        self.host.session_set(PLAYER, Some(player.key()));
        self.player.set(Some(player));
    }

    /// Those of the player that the game is seen through.
    pub(in crate::app) async fn names_in(&self, game: &Game) -> Result<Names, StoreError> {
        let players = self.settings().await?.players;
        Ok(players.names_in(game, self.player.read().as_ref()))
    }

    pub(in crate::app) async fn settings(&self) -> Result<Settings, StoreError> {
        self.transact(Access::Read, read).await
    }

    pub(in crate::app) async fn change_settings(
        &self,
        edit: impl Fn(&mut Settings),
    ) -> Result<Settings, StoreError> {
        let work = async |transaction: &dyn Transaction| change(transaction, &edit).await;
        let settings = self.transact(Access::Write, work).await?;
        self.announce(&[]);
        Ok(settings)
    }
}

pub(super) async fn read(transaction: &dyn Transaction) -> Result<Settings, StoreError> {
    let json = transaction.get(Table::Settings, KEY.to_owned()).await?;
    Ok(json.as_deref().map(Settings::read).unwrap_or_default())
}

pub(super) async fn change(
    transaction: &dyn Transaction,
    edit: &dyn Fn(&mut Settings),
) -> Result<Settings, StoreError> {
    let mut settings = read(transaction).await?;
    edit(&mut settings);
    let json = settings.write();
    transaction
        .put(Table::Settings, KEY.to_owned(), json)
        .await?;
    Ok(settings)
}
