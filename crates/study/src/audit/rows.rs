//! Rows of a rulebook's tables that their dice cannot give.

use paravent_engine::{Block, Call, PlayAid, RowOdds};
use paravent_text::{Arg, Message};

use super::endings::quoted;
use super::{Example, Finding};

pub(super) fn findings(call: &Call, aid: &PlayAid) -> Vec<Finding> {
    let blocks =
        aid.sections.iter().flat_map(|section| section.blocks.iter().map(move |block| (section, block)));
    let finding = |(section, block): (&paravent_engine::Section, &Block)| {
        let Block::Table { rows, odds: Some(RowOdds::ComingUp(chances)), .. } = block else { return None };
        let dead = rows.iter().zip(chances).filter(|(_, chance)| **chance == 0.0);
        let dead: Vec<Message> = dead
            .map(|(cells, _)| quoted(Message::verbatim(Arg::list(cells.iter().take(2).cloned()))))
            .collect();
        let text = Message::new("audit-dead-rows")
            .with("table", quoted(section.title.clone()))
            .with("count", dead.len());
        (!dead.is_empty()).then(|| Finding {
            kind: "dead-row",
            text: text.with("rows", Arg::all_of(dead)),
            example: Example::new("rules", call.clone()),
        })
    };
    blocks.filter_map(finding).collect()
}
