//! A user's own toy.

use std::collections::HashSet;

use pegnim_core::{Board, Ending, Paint, Peg, Player, Rules, SavedGame, Setup, Toy};

fn toy(colours: &str) -> Toy {
    Toy::new(colours.split(',').count() as u8).unwrap().with_colours(colours).unwrap()
}

fn letters(toy: &Toy) -> String {
    toy.colours().map(|colour| toy.letter(colour)).collect()
}

#[test]
fn each_colour_has_a_letter_of_its_own() {
    assert_eq!(letters(&toy("black,blue,brown,pink,purple")), "KBNIP");
    assert_eq!(letters(&toy("light blue,light green,b,rot,синий")), "LGBRС");
    let alike: Vec<_> = (1..=21).map(|number| format!("c{number}")).collect();
    assert_eq!(letters(&toy(&alike.join(","))).chars().collect::<HashSet<_>>().len(), 21);
}

#[test]
fn whatever_a_toy_shows_it_reads_back() {
    for colours in [
        "purple,yellow,green,blue,red",
        "blue,light blue,sky-blue,robin's egg,light",
        "a,x,amber,reds,red",
        "lost,last,game,level,no",
        "красный,赤,🔴,café,c3po",
        "light blue",
    ] {
        let toy = toy(colours);
        let mut rules = Vec::new();
        for colour in toy.colours() {
            assert_eq!(toy.colour(&toy.letter(colour).to_string()), Ok(colour), "{colours}");
            rules.push(toy.rule(&format!("not-on {0}:{0}", toy.name(colour))).unwrap());
        }
        let start = Board::from(toy.clone());
        for (placement, board) in start.placements(&Rules::default()) {
            assert_eq!(toy.placement(&toy.show(&placement)), Ok(placement), "{colours}");
            let read = start.with_stacks(&board.stacks_text(), &Rules::default());
            assert_eq!(read.unwrap().to_string(), board.to_string());
        }
        for (colour, rule) in toy.colours().zip(rules) {
            let rules = Rules::from(Ending::Normal).with(rule);
            let mut game = SavedGame::new(start.clone().without(colour).unwrap(), rules).unwrap();
            if let Some(&(placement, _)) = game.board().placements(game.rules()).first() {
                game.play(placement).unwrap();
            }
            assert_eq!(SavedGame::read(&game.to_string()), Ok((game, vec![])), "{colours}");
        }
    }
}

#[test]
fn common_names_are_drawn_in_their_colour() {
    let rgb = |name| Paint::named(name).unwrap().rgb();
    assert!(matches!(rgb("Pillar-box red"), [200..=255, 0..100, 0..100]));
    assert!(rgb("dark green")[1] < rgb("green")[1] && rgb("green")[1] < rgb("lightgreen")[1]);
    let toy = toy("black,yellow,sparkly");
    let paints: Vec<_> = toy.colours().map(|colour| toy.paint(colour)).collect();
    assert_eq!(
        [paints[0].ink(), paints[1].ink()].map(|ink| ink.to_string()),
        ["#ffffff", "#000000"]
    );
    assert_eq!(paints[2], Paint::PLAIN);
    let stock = Toy::new(21).unwrap();
    assert!(stock.colours().all(|colour| stock.paint(colour) != Paint::PLAIN));
}

#[test]
fn the_order_of_the_pegs_decides_who_is_a_neighbour() {
    let play = |order: &str, moves: &str| {
        format!("peg-order {order}\nnot-beside red:blue\n{moves}").parse::<SavedGame>().is_ok()
    };
    assert!(!play("1,2,3,4,5", "red on 1; blue on 2") && play("1,2,3,4,5", "red on 1; blue on 5"));
    assert!(play("3,1,5,2,4", "red on 1; blue on 2") && !play("3,1,5,2,4", "red on 1; blue on 5"));
    let toy = Toy::default().with_peg_order("31524").unwrap();
    assert_eq!(toy.neighbours(Peg(3)).collect::<Vec<_>>(), [Peg(1)]);
}

#[test]
fn a_board_is_read_as_people_write_it() {
    let played: SavedGame = "red on 1; 2 green on 4; blue on 4; 4 yellow on 5".parse().unwrap();
    for text in [
        "1: red; 4: green green blue; 5: 4 yellow",
        "5: 4x Yellow, 4: 2 greens, 1 blue, 1: R",
        "Peg 1: a red ball / peg 2: empty / peg 3: - / peg 4: g g b / peg 5: four yellow balls.",
        "1:r\n4:2g b\n5:4y\n",
    ] {
        assert_eq!(Board::default().with_stacks(text, played.rules()).as_ref(), Ok(played.board()));
    }
    for text in ["red", "1: red; blue", "4: 3 3", "3 green on 4", "red: 1"] {
        assert!(Board::default().with_stacks(text, played.rules()).is_err(), "{text}");
    }
}

#[test]
fn nobody_knows_who_began_a_game_taken_up_midway() {
    let game: SavedGame = "pegs 2\nboard 2: blue\nblue on 2".parse().unwrap();
    assert_eq!((game.turn(), game.to_move()), (Player::Second, None));
    assert_eq!(game.board().winner(game.rules()), None);
    let over = game.board().play("red on 1".parse().unwrap(), game.rules()).unwrap();
    assert_eq!(over.winner(game.rules()), Some(Player::First));
    assert_eq!(over.winner(&Ending::Normal.into()), Some(Player::Second));
}

#[test]
fn the_usual_toy_serves_texts_of_its_size_that_have_no_version() {
    let mut setup = Setup::default();
    setup.usual_colours = Some("pink,black,green".into());
    setup.usual_peg_order = Some("3,1,2".into());
    let own = toy("pink,black,green").with_peg_order("3,1,2").unwrap();
    let stock = |pegs| Toy::new(pegs).unwrap();
    for (text, expected) in [
        ("Lost: pink\n3 pegs\nblack on 1", own),
        ("pegs 4", stock(4)),
        ("version 1\npegs 3", stock(3)),
        ("version 2\npegs 3", stock(3)),
    ] {
        assert_eq!(setup.read(text).unwrap().0.toy(), &expected, "{text}");
    }
}
