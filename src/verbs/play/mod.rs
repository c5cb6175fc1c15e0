//! `paravent play`: a game at the table, one typed line at a time.

mod choices;
mod command;
mod keyboard;
mod saves;
mod screen;

use paravent_engine::{Action, Game, Prompt, Viewer};
use paravent_text::{Message, Problem};

use crate::args::Play;
use crate::console::{Console, Done, FAINT, paint};
use crate::json;
use command::Command;
use keyboard::Keyboard;
use saves::Opened;
use screen::Screen;

pub(super) fn run(args: &Play, console: &mut Console) -> Done {
    let Opened { mut game, path, is_resumed } = saves::open(args, console)?;
    let mut screen = Screen::default();
    screen.open(&game, is_resumed, console)?;
    if is_over(&game) && !is_resumed {
        return Ok(());
    }
    let mut keyboard = Keyboard::new(console)?;
    let mut refused = 0;
    while let Some(line) = keyboard.read(console)? {
        match command::read(&line, &game, console.library.words())
            .and_then(|command| obey(command, &mut game))
        {
            Ok(Command::Quit) => break,
            Ok(_) if console.wants_json => console.line(json::turn(&game, &game.news(&Viewer::Gm)))?,
            Ok(Command::Play(_)) => screen.follow(&game, console)?,
            Ok(Command::Show(page)) => screen.show(page, &game, console)?,
            Err(problem) => {
                refused += 1;
                console.complain(&problem);
                if console.wants_json {
                    console.line(json::refusal(&problem))?;
                }
            }
        }
    }
    if let Some(path) = path.filter(|_| !console.wants_json) {
        let id = if is_over(&game) { "game-kept" } else { "game-to-resume" };
        console.line(paint(FAINT, console.sentence(&Message::new(id).with("file", saves::quoted(&path)))))?;
    }
    // A person has seen each refusal and gone on. A script must be told.
    if refused > 0 && !keyboard.is_a_person() {
        return Err(Problem::bad_input(Message::new("lines-refused").with("count", refused)).into());
    }
    Ok(())
}

fn obey(command: Command, game: &mut Game) -> Result<Command, Problem> {
    match &command {
        Command::Play(Action::Proceed) if is_over(game) => return Ok(Command::Quit),
        Command::Play(action) => game.act(action.clone())?,
        Command::Show(_) | Command::Quit => {}
    }
    Ok(command)
}

fn is_over(game: &Game) -> bool {
    matches!(game.prompt(), Prompt::Over { .. })
}
