//! The one record of settings.

use super::{SETTINGS, StoreError, changes, idb::Transaction, reading, writing};
use crate::training::library::settings::Settings;

pub(crate) async fn load() -> Result<Settings, StoreError> {
    read(&reading().await?).await
}

pub(crate) async fn change(edit: impl FnOnce(&mut Settings)) -> Result<Settings, StoreError> {
    let transaction = writing().await?;
    let mut settings = read(&transaction).await?;
    edit(&mut settings);
    write(&transaction, &settings)?;
    transaction.commit().await?;
    changes::announce(&[]);
    Ok(settings)
}

pub(super) async fn read(transaction: &Transaction) -> Result<Settings, StoreError> {
    let json = transaction
        .table(SETTINGS)?
        .get(SETTINGS)
        .await?
        .as_string();
    Ok(json
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default())
}

pub(super) fn write(transaction: &Transaction, settings: &Settings) -> Result<(), StoreError> {
    let json = serde_json::to_string(settings).unwrap_or_default();
    transaction.table(SETTINGS)?.put(SETTINGS, &json.into())
}
