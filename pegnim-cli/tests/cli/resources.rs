//! Limits on memory and threads.

use serde_json::Value;

use crate::run::{pegnim, pegnim_in};

#[test]
fn values_that_were_not_asked_for_become_null_with_a_note() {
    let run = pegnim("solve --pegs 9 --normal --memory 4M --format json");
    assert!(
        run.err.contains("plies are left out") && run.err.contains("Grundy values are left out")
    );
    let answer = run.json();
    assert_eq!([answer.get("plies"), answer.get("grundy")], [Some(&Value::Null); 2]);
    pegnim("solve --pegs 9 --plies --memory 4M").refused(&["needs", "4.0 MiB"]);
}

#[test]
fn a_refusal_says_what_a_scratch_folder_would_need() {
    pegnim("stats --pegs 14 --memory 12G").refused(&[
        "12.0 GiB",
        "with --scratch DIR",
        "GiB of disk",
    ]);
    pegnim("stats --scratch nowhere").refused(&["nowhere", "name a folder"]);
}

#[test]
fn so_does_a_refusal_that_the_command_goes_on_after() {
    let folder = tempfile::tempdir().unwrap();
    let advice_count = |args: &str, input: &str| {
        let run = pegnim_in(folder.path(), &format!("{args} --memory 100M"), input.as_bytes());
        (run.out + &run.err).matches("with --scratch DIR").count()
    };
    let side = "14,13,12,11,10,9,8,7,6,5,4,3,2,1";
    assert_eq!(advice_count("solve --file -", &format!("{side} {side}\n3,1 2,2\n")), 1);
    assert_eq!(advice_count("play --pegs 14 --seat both", "hint\nmoves\n"), 2);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs,
        io::Read,
        process::{Command, Stdio},
    };

    use crate::run::{BINARY, pegnim, shell};

    /// A number from the status of a run, at its highest, read every millisecond.
    fn highest(field: &str, args: &str) -> u64 {
        let mut command = Command::new(BINARY);
        let mut child =
            command.args(shlex::split(args).unwrap()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut out, status) =
            (child.stdout.take().unwrap(), format!("/proc/{}/status", child.id()));
        let reader = std::thread::spawn(move || out.read_to_end(&mut Vec::new()));
        let read = || {
            let status = fs::read_to_string(&status).ok()?;
            status
                .lines()
                .find_map(|line| line.strip_prefix(field))?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        };
        let mut most = None;
        while !reader.is_finished() {
            most = most.max(read());
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        assert!(child.wait().unwrap().success(), "{args}");
        most.expect("the run ended before it was sampled")
    }

    #[test]
    fn the_figure_in_a_refusal_is_enough_and_is_not_far_over() {
        for args in [
            "stats --pegs 11",
            "solve --pegs 10 --plies",
            "solve '(9,8,7,6,5,4,3,2,1) [12,10,8,6,5,4]' --normal --plies",
            "solve '(83,83,83) [249]' --normal --plies",
            "solve '(83,83,83) [125,124]' --plies",
        ] {
            let refusal = pegnim(&format!("{args} --memory 1K")).err;
            let figure = refusal.split_once("needs ").unwrap().1.split_once(" MiB").unwrap().0;
            let limit = (figure.parse::<f64>().unwrap() * 1024.0) as u64;
            // A busy machine can keep the sampler from seeing a short run's peak.
            let mut peaks =
                (0..5).map(|_| highest("RssAnon:", &format!("{args} --memory {figure}M")));
            let used = peaks.find(|&used| used >= limit / 2).unwrap_or(0);
            // The limit does not count the program itself: 1.4 MiB in this profile, and its stacks.
            assert!((limit / 2..limit + 2048).contains(&used), "{args}: {used} of {limit} KiB");
        }
    }

    #[test]
    fn a_scratch_folder_that_was_given_is_not_recommended() {
        let folder = tempfile::tempdir().unwrap();
        let run = shell(folder.path(), "ulimit -v 400000; pegnim stats --pegs 13 --scratch .");
        assert!(!run.err.contains("--scratch"), "{}", run.err);
        run.refused(&["ulimit -v"]);
    }

    #[test]
    fn no_limit_on_addresses_ends_in_an_abort() {
        let folder = tempfile::tempdir().unwrap();
        let run = |kib: u64, args| shell(folder.path(), &format!("ulimit -v {kib}; pegnim {args}"));
        let least =
            (8..400).map(|mib| mib << 10).find(|&kib| run(kib, "solve").status == Some(0)).unwrap();
        run(1 << 20, "book build --pegs 9 --plies --output 9.book").text();
        for kib in (least - 3072..least + 3072).step_by(768) {
            let run = run(kib, "solve --pegs 9 --book 9.book");
            assert!([Some(0), Some(2)].contains(&run.status), "{kib} KiB: {}", run.err);
        }
        assert_eq!(run(150_000, "page").status, Some(0));
        for more in [0, 4, 8, 12, 20, 40, 70, 140, 280, 420, 2400] {
            let run = run(least + (more << 10), "solve --pegs 9 --threads 8 --memory 8G");
            let expected: &[_] = if more < 20 { &[Some(0), Some(2)] } else { &[Some(0)] };
            assert!(expected.contains(&run.status), "{more} MiB more: {}", run.err);
        }
        run(least + (12 << 10), "solve --pegs 9 --max-spread 5").refused(&["ulimit -v"]);
    }
}
