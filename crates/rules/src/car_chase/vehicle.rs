//! C2. The table of vehicles, to which users add their own.

use paravent_engine::{Form, Named, join_key};
use paravent_text::Message;

use super::SMALL;

pub(super) const SPEED: std::ops::RangeInclusive<i32> = 0..=20;
pub(super) const SIZE: std::ops::RangeInclusive<i32> = 0..=99;
const MAX_VEHICLES: usize = 200;

#[derive(Clone)]
pub(super) struct Vehicle {
    pub(super) named: Named,
    pub(super) speed: i32,
    pub(super) size: i32,
    /// Handling: added to the target of a driving test.
    pub(super) sr: i32,
    /// Handling: added to its difficulty.
    pub(super) df: i32,
}

impl Vehicle {
    pub(super) fn read_all(form: &mut Form) -> Vec<Vehicle> {
        let names = form.names("vehicles", "car-chase-vehicle", MAX_VEHICLES);
        names.into_iter().map(|named| Vehicle::read(form, named)).collect()
    }

    fn read(form: &mut Form, named: Named) -> Vehicle {
        let vehicle = join_key("vehicles", &named.name);
        let key = |name| join_key(&vehicle, name);
        Vehicle {
            named: Named { label: form.text(&key("name")).map_or(named.label, Message::verbatim), ..named },
            speed: form.number(&key("speed"), SPEED, None),
            size: form.number(&key("size"), SIZE, None),
            sr: form.number(&key("sr"), SMALL, 0),
            df: form.number(&key("df"), SMALL, 0),
        }
    }

    /// Reads the inputs `vehicle` and `speed` under `parent`.
    pub(super) fn pick(vehicles: &[Vehicle], form: &mut Form, parent: &str) -> Vehicle {
        let options = vehicles.iter().map(|vehicle| vehicle.named.clone()).collect();
        let vehicle = &vehicles[form.one_of(&join_key(parent, "vehicle"), options, Some("sedan"))];
        let speed = form.optional_number(&join_key(parent, "speed"), SPEED, None);
        Vehicle { speed: speed.unwrap_or(vehicle.speed), ..vehicle.clone() }
    }
}
