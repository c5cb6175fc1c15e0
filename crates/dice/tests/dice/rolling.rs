//! Rolls with typed faces.

use paravent_text::Lang;

use crate::support::{Typed, parse, roll, say};

#[test]
fn totals_and_their_working() {
    let cases: &[(&str, &[i64], &str)] = &[
        ("3d6+10", &[4, 4, 1], "[4 4 1] + 10 = 19"),
        ("(1d6+2d8)*2", &[3, 7, 2], "([3] + [7 2]) * 2 = 24"),
        ("0d6", &[], "[] = 0"),
        ("d66 - dF", &[53, -1], "[53] - [-1] = 54"),
        ("(1d4)d6", &[2, 6, 5], "([2])→[6 5] = 11"),
        ("4d6d1", &[3, 1, 6, 1], "[3 (1) 6 1] = 10"),
        ("3d4xo", &[4, 4, 1, 4, 2], "[4! 4! 1 4 2] = 15"),
        ("2d10>7!", &[8, 10, 5], "[8 10! 5]cs>7 = 2"),
        ("3d4kh2!", &[4, 1, 3, 2], "[4! (1) 3 2] = 9"),
        ("3d4!kh2", &[4, 1, 3, 2], "[4! (1) 3 (2)] = 7"),
        ("2d6!!kh1", &[6, 6, 6, 1, 2], "[6!+6!+2 (6!+1)] = 14"),
        ("1d6!p", &[6, 6, 1], "[6! 6!→5 1→0] = 11"),
        ("2d6r1", &[1, 4, 1], "[(1) 4 1] = 5"),
        ("2d6rr<3", &[1, 2, 2, 5, 3], "[(1) (2) (2) 5 3] = 8"),
        ("1d6r1!", &[6, 1], "[6! 1] = 7"),
        ("1d6!r1", &[6, 1, 6], "[6! (1) 6] = 12"),
        ("3d6min2max5", &[1, 3, 6], "[1→2 3 6→5] = 10"),
        ("4d10>=8f1", &[8, 1, 1, 5], "[8 1 1 5]cs>=8f=1 = -1"),
        ("5+1d20>=15", &[10], "5 + [10] >= 15 = 1"),
        ("{2d4+1,d8,d6}kh1", &[1, 2, 7, 3], "{([1 2] + 1), [7], ([3])} = 7"),
        ("{2d6+1d8}kh2", &[2, 5, 7], "[(2) 5 7] = 12"),
        ("1d6/2 fire", &[5], "[5] / 2 = 5/2"),
        ("-1d6//2", &[3], "-[3] // 2 = -2"),
        ("round(-1d6/2)", &[5], "round(-[5] / 2) = -3"),
        ("max(d6, 3)", &[2], "max([2], 3) = 3"),
        ("straight(5d6)", &[2, 6, 3, 3, 4], "straight([2 6 3 3 4]) = 3"),
        ("opposed(3d6,2d6)", &[1, 5, 3, 5, 4], "opposed([1 5 3], [5 4]) = -1"),
        ("9223372036854775807+d2", &[1], "9223372036854775807 + [1] = 9223372036854775808"),
    ];
    for (text, faces, shown) in cases {
        let rolled = roll(&parse(text), faces);
        assert_eq!(&format!("{rolled} = {}", rolled.total), shown, "{text}");
    }
}

#[test]
fn each_throw_is_listed_with_its_fate() {
    let rolled = roll(&parse("{2d6!!kl1, d4}kl1"), &[6, 2, 3, 1]);
    let fates: Vec<_> = rolled.dice.iter().map(|die| (die.face, die.kept, die.exploded)).collect();
    assert_eq!(fates, [(6, false, true), (2, false, false), (3, false, false), (1, true, false)]);
}

#[test]
fn dice_thrown_together_are_asked_for_together() {
    let mut source = Typed::new(&[6, 1, 6, 6, 2, 3, 0]);
    parse("3d6! + dF").roll(&mut source).unwrap();
    assert_eq!(source.asked, ["3d6", "2d6", "1d6", "2d6", "1d6", "1d6", "1dF"]);
}

#[test]
fn a_face_that_the_die_lacks_gets_the_valid_ones() {
    let cases = [("d6", "1 to 6"), ("dF", "-1 to 1"), ("d{0,0,1,5}", "0, 1 or 5"), ("d(66)*0+d2", "1 or 2")];
    for (text, valid) in cases {
        let problem = parse(text).roll(&mut Typed::new(&[7, 7])).unwrap_err();
        assert_eq!(say(Lang::En, &problem.message), valid);
    }
}
