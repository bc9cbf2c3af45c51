//go:build unix

package cli_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/host"
)

// The long test: go test ./internal/cli -run Killed -kills 200
var kills = flag.Int("kills", 6, "how many times the program is killed")

// One slot is played throughout, by turns through the agent and through the screens, whose saves are made in the background.
func TestAKilledGameOpensItsSlot(t *testing.T) {
	dir, dice := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	slot := []string{"--data-dir", dir, "--slot", "main"}
	agent(t, "", append(slot, "--seed", "lode")...)
	moves, unanswered := 0, 0
	for n := range *kills {
		life := time.Duration(dice.Int64N(int64(150 * time.Millisecond)))
		if n%2 == 1 {
			killScreens(t, slot, life, dice)
		} else {
			answered, count := killAgent(t, slot, life, dice)
			if moves += count; !reflect.DeepEqual(last(agent(t, "", slot...)).View, answered.View) {
				unanswered++ // the move that was on its way reached the disk
			}
		}
		checkSettledOnce(t, dir)
	}
	recordings, err := filepath.Glob(filepath.Join(dir, "recordings", "*"))
	must(t, err)
	for _, path := range recordings {
		run(t, "", "replay", path, "--verify", "--data-dir", dir).prints("Verified")
	}
	t.Logf("%d kills, %d between a save and its answer; %d moves by the agent; %d runs", *kills, unanswered, moves, checkSettledOnce(t, dir))
}

// killAgent plays at random until the kill, and returns the last answer.
func killAgent(t *testing.T, slot []string, life time.Duration, dice *rand.Rand) (answered answer, moves int) {
	cmd := binary(t, append([]string{"agent"}, slot...)...)
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	for answers, orders := json.NewDecoder(out), json.NewEncoder(in); ; moves++ {
		var a answer
		if answers.Decode(&a) != nil {
			break
		}
		if answered = a; moves == 0 {
			time.AfterFunc(life, func() { _ = cmd.Process.Kill() })
		}
		move := a.Legal[dice.IntN(len(a.Legal))]
		if a.Screen == "battle" && dice.IntN(12) == 0 { // so that many kills fall in a settlement
			move = command.Command{Do: command.GiveUp}
		}
		_ = orders.Encode(move) // it fails once the program is dead
	}
	if _ = cmd.Wait(); cmd.ProcessState.Exited() {
		t.Fatalf("the program ended by itself: %v", cmd.ProcessState)
	}
	return answered, moves
}

func killScreens(t *testing.T, slot []string, life time.Duration, dice *rand.Rand) {
	const keys = "hjkle1e\r"
	if a := last(agent(t, "", slot...)); a.Screen != "battle" {
		agent(t, `{"do":"give_up"}`+"\n"+intoBattle, slot...)
	}
	p := onTerminal(t, append(slot, "--reduced-motion")...)
	p.await("help")
	for deadline := time.Now().Add(life); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		p.send(string(keys[dice.IntN(len(keys))]))
	}
	must(t, p.game.Process.Kill())
	_ = p.game.Wait() // it reports the kill
}

// checkSettledOnce opens the slot, and returns how many runs it, the profile and the history agree have ended.
func checkSettledOnce(t *testing.T, dir string) int {
	t.Helper()
	h := host.New(host.Options{Dir: dir, Headless: true})
	must(t, h.ProfileErr())
	must(t, h.Open("main"))
	must(t, h.Close())
	h = host.New(host.Options{Dir: dir})
	slot, _ := h.LastSlot()
	if slot.Diving {
		slot.Runs--
	}
	profile, err := h.Profile()
	must(t, err)
	history, err := h.History(slot.Runs + 1)
	must(t, err)
	if counted := profile.Statistics[def.TallyRuns].N; counted != slot.Runs || len(history) != slot.Runs {
		t.Fatalf("the slot has ended %d runs, the profile %d and the history %d", slot.Runs, counted, len(history))
	}
	return slot.Runs
}

func TestAnInterruptDropsNoMoveOfAGameInLines(t *testing.T) {
	if signal.Ignored(os.Interrupt) {
		t.Skip("no interrupt can be sent")
	}
	dir := t.TempDir()
	obstacle := filepath.Join(dir, "playthrough_main.json.new")
	must(t, os.MkdirAll(filepath.Join(obstacle, "in the way"), 0o700))
	cmd := binary(t, "--plain", "--data-dir", dir, "--slot", "main")
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	lines := bufio.NewScanner(out)
	hear := func(want string) {
		for lines.Scan() {
			if strings.Contains(lines.Text(), want) {
				return
			}
		}
		t.Fatalf("it ended without saying %q", want)
	}
	hear("Warning")
	fmt.Fprintln(in, "dive")
	hear("Choose Your Path")
	must(t, cmd.Process.Signal(os.Interrupt))
	hear("type quit")
	must(t, errors.Join(os.RemoveAll(obstacle), cmd.Process.Signal(os.Interrupt)))
	if _ = cmd.Wait(); !strings.Contains(read(t, filepath.Join(dir, "playthrough_main.json")), `"run":`) {
		t.Error("the dive was lost")
	}
}
