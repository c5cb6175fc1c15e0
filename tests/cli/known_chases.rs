//! Chases whose odds two independent models agree on. The benchmark times the same ones.

/// The arguments, each ending's chance, and the expected number of rounds.
pub(crate) type Known = (&'static str, &'static [(&'static str, f64)], Option<f64>);

pub(crate) const CHASES: &[Known] = &[
    (
        "",
        &[("pursuer-crashed", 0.065888065), ("escaped", 0.50231879), ("cut-off", 0.431793145)],
        Some(17.484558),
    ),
    ("pursuer.tactic=follow", &[("escaped", 1.0)], Some(49.371429)),
    (
        "distance=1 --set leader_failure=opens",
        &[("pursuer-crashed", 0.071574385), ("cut-off", 0.480759742), ("escaped", 0.447665873)],
        Some(5.660799),
    ),
    (
        "distance=1 pursuer.tactic=ram",
        &[
            ("pile-up", 0.403151199),
            ("leader-crashed", 0.160493332),
            ("pursuer-crashed", 0.262792161),
            ("escaped", 0.173563308),
        ],
        Some(8.921321),
    ),
    (
        "distance=1 pursuer.tactic=ram --set collision_size=other",
        &[
            ("pile-up", 0.085382091),
            ("leader-crashed", 0.274235795),
            ("pursuer-crashed", 0.421557746),
            ("escaped", 0.218824368),
        ],
        Some(11.429413),
    ),
    (
        "leader.vehicle=sports-car leader.tactic=floor-it pursuer.driving=4 pursuer.tactic=cut-off,shortcut",
        &[
            ("pile-up", 0.001760687),
            ("leader-crashed", 0.106770073),
            ("pursuer-crashed", 0.097686809),
            ("cut-off", 0.539347854),
            ("escaped", 0.254434577),
        ],
        Some(5.766657),
    ),
    (
        "distance=2 leader.tactic=head-on pursuer.tactic=head-on pursuer.willpower=4",
        &[("pile-up", 0.701521463), ("leader-crashed", 0.298478537)],
        Some(4.209129),
    ),
    (
        "distance=2 leader.tactic=head-on pursuer.tactic=head-on",
        &[("pile-up", 0.840112903), ("leader-crashed", 0.079943548), ("pursuer-crashed", 0.079943548)],
        Some(2.461114),
    ),
    (
        "distance=2 leader.vehicle=van leader.tactic=steady leader.gunner=1 pursuer.vehicle=coupe pursuer.tactic=cut-off",
        &[
            ("pile-up", 0.005107206),
            ("leader-crashed", 0.102682259),
            ("pursuer-crashed", 0.235957048),
            ("cut-off", 0.656253487),
        ],
        Some(2.854115),
    ),
    (
        "distance=2 leader.vehicle=semi leader.driving=4 pursuer.vehicle=coupe pursuer.tactic=run-off-road hazard=3 --set ladder=smooth",
        &[("pile-up", 0.306644711), ("pursuer-crashed", 0.122933225), ("escaped", 0.570422064)],
        Some(9.441356),
    ),
    (
        "distance=1 leader.vehicle=jeep leader.tactic=brake,zigzag pursuer.vehicle=pickup pursuer.tactic=alongside pursuer.gunner=2",
        &[("pile-up", 0.45255625), ("leader-crashed", 0.446495365), ("pursuer-crashed", 0.100948384)],
        Some(1.786947),
    ),
    (
        "distance=1 leader.tactic=brake pursuer.tactic=follow",
        &[
            ("pile-up", 0.542228682),
            ("leader-crashed", 0.227184581),
            ("pursuer-crashed", 0.221623772),
            ("escaped", 0.008962966),
        ],
        Some(3.217711),
    ),
    (
        "distance=2 leader.tactic=zigzag leader.driving=4 pursuer.driving=4 pursuer.tactic=follow pursuer.gunner=2 pursuer.bullets=5",
        &[
            ("pile-up", 0.000161849),
            ("leader-crashed", 0.828648068),
            ("pursuer-crashed", 0.096535857),
            ("escaped", 0.074654227),
        ],
        Some(6.109949),
    ),
    (
        "distance=3 leader.tactic=sharp-turn pursuer.tactic=hold-back",
        &[("leader-crashed", 0.096548757), ("escaped", 0.903451243)],
        Some(2.903168),
    ),
    ("leader.driving=4 pursuer.driving=4 leader.tactic=sharp-turn", &[("endless", 1.0)], None),
];
