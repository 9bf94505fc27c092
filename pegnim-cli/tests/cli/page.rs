//! `pegnim page`. What the page does in a browser is tested in `page/tests`.

use std::fs;

use pegnim_core::SavedGame;

use crate::run::{pegnim, pegnim_in};

#[test]
fn the_page_is_one_small_file_on_stdout_or_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(pegnim_in(folder.path(), "page --output toy.html", b"").text(), "");
    let page = fs::read_to_string(folder.path().join("toy.html")).unwrap();
    assert_eq!(page, pegnim("page").text());
    assert!(page.starts_with("<!doctype html>") && page.len() < 2_000_000, "{}", page.len());
    for outside in ["\nimport ", " src=", "@import url", "=\"http"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn the_options_name_the_game_that_it_opens_with() {
    let toy = "--pegs 3 --colours pink,black,green --peg-order 3,1,2 --without green --normal";
    let page = pegnim(&format!(
        "page {toy} --hanoi --max-stack 1 --board '3: black' --moves 'pink on 1 {{</script>}}'"
    ));
    let page = page.text();
    let json = page.split_once(r#"id="opening">"#).unwrap().1.split_once("</script>").unwrap().0;
    let game: SavedGame = serde_json::from_str::<String>(json).unwrap().parse().unwrap();
    let expected = "pegs 3\ncolours pink, black, green\npeg-order 3, 1, 2\nwithout green\nnormal\nhanoi\n\
                    max-stack 1\nboard 3: black\n1 pink on 1";
    assert_eq!(game, expected.parse().unwrap());
}

#[test]
fn a_site_replaces_only_its_own_files() {
    let folder = tempfile::tempdir().unwrap();
    let (site, run) = (folder.path().join("a/b"), |args| pegnim_in(folder.path(), args, b""));
    let read = |name: &str| fs::read(site.join(name)).unwrap();
    run("page --site a/b --hanoi").text();
    fs::write(site.join("notes.txt"), "notes").unwrap();
    run("page --site a/b").text();
    let names = ["index.html", "pegnim-192.png", "pegnim.webmanifest", "pegnim-worker.js"];
    let files = names.map(read);
    for name in names {
        fs::write(site.join(name), "mine").unwrap();
        run("page --site a/b --normal").refused(&[name, "--force"]);
        assert_eq!(names.map(read).iter().filter(|it| files.contains(it)).count(), 3);
        assert_eq!(read(name), b"mine");
        run("page --site a/b --force").text();
    }
    assert!(names.map(read) == files && read("notes.txt") == b"notes");
    assert_eq!(fs::read_dir(&site).unwrap().count(), 6);
    run("page --site a --output b").refused(&["cannot be used with"]);
}

#[test]
fn larger_games_are_refused() {
    pegnim("page --pegs 9").refused(&["up to 8 pegs, not 9", "pegnim play"]);
    pegnim("page --pegs 6 --hanoi").refused(&["up to 16 balls under colour rules", "not 21"]);
    pegnim("page --toy '(1^9) [9]'").refused(&["up to 8 colours"]);
    pegnim("page --toy '(17) [9,8]'").refused(&["up to 16 balls of one colour"]);
}
