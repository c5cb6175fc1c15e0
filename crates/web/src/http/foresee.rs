//! The chances and the worth of each choice, worked out behind the table's back.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use paravent_engine::{Budget, Game};
use paravent_text::Problem;

use crate::app::{App, Room};
use crate::table::Foresight;

const ADVICE_TIME: Duration = Duration::from_secs(3);

/// Works out the odds of a position on a copy of the game, so that play does not wait for them.
pub(super) async fn foresee(app: &'static App, room: Arc<Room>, position: String) -> Result<(), Problem> {
    work_out(
        app,
        &room,
        &position,
        |game, _| game.forecasts_of(0..game.listed_offers()),
        |foresight, forecasts| foresight.forecasts = forecasts,
    )
    .await?;
    if room.enter(|table| Ok(table.roster.advises)).await? {
        work_out(
            app,
            &room,
            &position,
            |game, is_outdated| {
                game.advice(Budget { interrupted: Some(is_outdated), ..Budget::of(ADVICE_TIME) })
            },
            |foresight, advice| foresight.advice = Some(advice),
        )
        .await?;
    }
    Ok(())
}

async fn work_out<T: Send + 'static>(
    app: &'static App,
    room: &Room,
    position: &str,
    work: fn(&Game, &AtomicBool) -> T,
    keep: fn(&mut Foresight, T),
) -> Result<(), Problem> {
    let (turn, asked) = (app.turn_to_solve().await, position.to_owned());
    let copy = room.enter(move |table| {
        Ok((table.excerpt_of_choice(&asked)?, table.game()?.foresight.is_outdated.clone()))
    });
    let (Some(lines), is_outdated) = copy.await? else { return Ok(()) };
    let found = turn.solve(move || {
        let game = Game::take_up(app.library, &lines)?;
        Ok(work(&game, &is_outdated))
    });
    let found = found.await?;
    let position = position.to_owned();
    room.enter(move |table| {
        let playing = table.game_mut()?;
        if playing.position == position {
            keep(&mut playing.foresight, found);
        }
        Ok(())
    })
    .await?;
    room.bell.send_replace(());
    Ok(())
}
