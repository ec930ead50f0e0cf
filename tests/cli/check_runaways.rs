//! Programs that do not end by themselves.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{Folder, can_build, program};

fn gets(verdict: &str, file: &str, source: &str) {
    let limits = if verdict == "time-limit" {
        "--time-limit 0.2"
    } else {
        "--time-limit 20 --memory-limit 100 --output-limit 1"
    };
    Folder::new()
        .check("2602", file, source, &format!("{limits} --json"))
        .map(|ran| ran.verdict(verdict));
}

fn java(body: &str) -> String {
    format!("class Main {{ public static void main(String[] args) throws Exception {{ {body} }} }}")
}

/// Waits a little, since a killed process takes a moment to go. A zombie has gone.
fn assert_gone(pids: &str) {
    let running = || {
        let listed = Command::new("ps")
            .args(["-o", "stat=", "-p", &pids.trim().replace('\n', ",")])
            .output()
            .unwrap();
        String::from_utf8(listed.stdout).unwrap().lines().any(|state| !state.starts_with('Z'))
    };
    assert!(!pids.is_empty());
    assert!(eventually(|| !running()), "still running: {pids}");
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..2000).any(|_| condition() || (sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn spinning() {
    gets("time-limit", "a.c", "int main(void) { for (;;); }");
    gets("time-limit", "a.java", &java("for (;;);"));
}

#[test]
fn sleeping() {
    gets("time-limit", "a.py", "import time; time.sleep(1000)");
}

#[test]
fn flooding() {
    gets("output-limit", "a.py", "while True: print('x' * 999)");
    gets("output-limit", "a.py", "import sys\nwhile True: sys.stderr.write('x' * 999)");
}

#[test]
fn allocating() {
    gets("memory-limit", "a.py", "hoard = []\nwhile True: hoard.append(b'x' * 10**6)");
    gets("memory-limit", "a.java", &java("System.out.println(new long[1 << 28].length);"));
}

#[test]
fn allocating_in_a_grandchild() {
    let folder = Folder::new();
    folder.write("a.py", "hoard = []\nwhile True: hoard.append(b'x' * 10**5)");
    if can_build("a.py") {
        folder
            .sh("dpcheck check 2602 --time-limit 20 --json -- sh -c 'python3 a.py; true'")
            .verdict("memory-limit");
    }
}

#[test]
fn never_reading_a_large_input() {
    let folder = Folder::new();
    folder
        .write("big.in", format!("100 100 1\n{}B\n", format!("{}\n", "A".repeat(100)).repeat(100)));
    folder.sh("dpcheck check 2186 --only big.in --json -- echo 0").verdict("pass");
}

#[test]
fn leaving_children_behind() {
    let folder = Folder::new();
    let orphan = format!(
        "import os, time\npid = os.fork()\nif not pid:\n    time.sleep(1000)\nprint(pid, file=open({:?}, 'a'))\n",
        folder.path("pids")
    );
    let Some(ran) =
        folder.check("2602", "a.py", orphan + &program("bridges.py", &[]), "--cases 5 --json")
    else {
        return;
    };
    ran.verdict("pass");
    assert_gone(&folder.read("pids"));
}

#[test]
fn ctrl_c_cleans_up_and_saves_the_best_counterexample_so_far() {
    // Each hangs from its `hang_at`th run on: before any failure, or while the first is shrunk.
    for (hang_at, code) in [(1, 130), (2, 1)] {
        let folder = Folder::new();
        let script = format!(
            "echo $$ >> pids; [ $(wc -l < pids) -ge {hang_at} ] && exec sleep 1000; echo 77"
        );
        let args =
            ["check", "2602", "--jobs", "1", "--time-limit", "100", "--", "sh", "-c", &script];
        let child = folder.write("pids", "").command("dpcheck").args(args).spawn().unwrap();
        assert!(eventually(|| folder.read("pids").lines().count() >= hang_at));
        kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();

        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(code));
        assert_gone(&folder.read("pids"));
        assert_eq!(folder.scratch.path().read_dir().unwrap().count(), 0);
        assert_eq!(folder.path("regressions/stone-bridges").exists(), code == 1);
    }
}

#[test]
fn ctrl_c_among_several_reports_what_has_failed_and_passes_none() {
    let Some(folder) = Folder::with_sum("") else { return };
    let hang = format!("import time\nopen({:?}, 'w')\ntime.sleep(1000)", folder.path("started"));
    folder.python("a.py", "print(sum(a) + 1)").python("b.py", &hang);
    let args = "check sum.problem a.py b.py --jobs 1 --time-limit 100 --json".split(' ');
    let child = folder.command("dpcheck").args(args).spawn().unwrap();
    assert!(eventually(|| folder.path("started").exists()));
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();

    let ended = child.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&ended.stdout).unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert_eq!(report["solutions"][0]["verdict"], "wrong-answer");
    assert_eq!(report["solutions"][1]["verdict"], "unfinished");
}

#[test]
fn a_build_is_stopped_by_a_signal_and_a_program_by_dpchecks_death() {
    let hang = "echo $$ >> pids; exec sleep 1000";
    for (args, signal) in [
        (["a.c", "--compiler", "sh hang"], Signal::SIGTERM),
        (["--", "sh", "hang"], Signal::SIGKILL),
    ] {
        let folder = Folder::new();
        folder.write("pids", "").write("a.c", "").write("hang", hang);
        let mut child =
            folder.command("dpcheck").args(["check", "2602"]).args(args).spawn().unwrap();
        assert!(eventually(|| !folder.read("pids").is_empty()));
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        assert!(!child.wait().unwrap().success());
        assert_gone(&folder.read("pids"));
    }
}

/// Starts `check` on a program that notes its process id in `pids` and then runs `body`, and waits
/// until it has. With `warm`, it does so only in a warm run.
fn started(folder: &Folder, body: &str, warm: bool) -> std::process::Child {
    let source = format!(
        "import os, sys\nif bool(sys._getframe().f_back) == {}:\n    \
         print(os.getpid(), file=open({:?}, 'a'), flush=True)\n    {body}\n{}",
        if warm { "True" } else { "False" },
        folder.path("pids"),
        program("bridges.py", &[])
    );
    let args = ["check", "2602", "a.py", "--jobs", "1", "--time-limit", "2", "--json"];
    let child =
        folder.write("pids", "").write("a.py", source).command("dpcheck").args(args).spawn();
    assert!(eventually(|| folder.read("pids").ends_with('\n')));
    child.unwrap()
}

#[test]
fn limits_hold_while_dpcheck_is_suspended() {
    for body in [
        "while True: pass",
        "while True: print('x' * 999)",
        "bytes(1).ljust(1 << 33); input(); input(); input(); input()",
    ] {
        let folder = Folder::new();
        if can_build("a.py") {
            let mut child =
                started(&folder, &format!("__import__('time').sleep(0.3)\n    {body}"), false);
            kill(Pid::from_raw(child.id() as i32), Signal::SIGSTOP).unwrap();
            assert_gone(&folder.read("pids"));
            child.kill().and(child.wait()).unwrap();
        }
    }
}

#[test]
fn a_warm_run_does_not_outlive_dpcheck() {
    let folder = Folder::new();
    if can_build("a.py") {
        let mut child = started(&folder, "__import__('time').sleep(1000)", true);
        child.kill().and(child.wait()).unwrap();
        assert_gone(&folder.read("pids"));
    }
}

#[test]
fn under_nohup_a_hangup_does_not_end_the_run() {
    let hang_up = "until [ -s pid ]; do sleep 0.01; done; kill -HUP $(cat pid); sleep 0.1; echo 3";
    let line = format!(
        "nohup dpcheck check 2602 --only a.in --time-limit 9 --json -- sh -c '{hang_up}' & echo $! > pid; wait $!"
    );
    Folder::new().write("a.in", crate::support::BRIDGES_SAMPLE).sh(&line).verdict("pass");
}
