//! What the front page's forms ask of any host: one more table.

use paravent_text::Result;
use serde::Deserialize;

use super::Request;
use crate::table::{Create, Roster, Table, Upload, create_table, import_table, unused_name};
use crate::{App, no_such_page};

#[derive(Deserialize)]
struct Named {
    name: String,
    /// For an empty table, one to start at once.
    procedure: Option<String>,
}

/// The table that a POST to the front page asks for. `others` are those that the host has.
pub fn new_table(app: &'static App, request: &Request, others: &[Roster], create: Create) -> Result<Table> {
    match request.path.as_str() {
        "/do" => {
            let Named { name, procedure } = request.json()?;
            // An example's name was not typed, and the front page must tell its tables apart.
            let name = if procedure.is_some() { unused_name(&name, others) } else { name };
            create_table(app, &name, procedure, create)
        }
        "/upload" => {
            let upload = Upload { name: &request.query::<Named>()?.name, bytes: &request.body };
            import_table(app, upload, others, create)
        }
        _ => Err(no_such_page()),
    }
}
