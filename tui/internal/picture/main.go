// Picture draws the README's picture from the real game, which a bot plays:
//
//	go run ./tui/internal/picture > docs/picture.svg
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/charmbracelet/colorprofile"

	"lodefall/game/bot"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/lists"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/script"
	"lodefall/tui/term"
)

const (
	width, height = 120, 36
	dives         = 4
)

// shown holds the screens that take turns in the picture.
var shown = []view.Screen{view.ScreenBattle, view.ScreenBoon, view.ScreenAssembly, view.ScreenPath}

func main() {
	frames, err := liveliestFrames()
	if err == nil {
		_, err = os.Stdout.WriteString(slides(frames))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "picture:", err)
		os.Exit(1)
	}
}

type frame struct {
	life int
	text string
}

// liveliestFrames dives a few times, and returns the liveliest frame of each screen that is shown.
func liveliestFrames() (frames []string, err error) {
	best := map[view.Screen]frame{}
	for i := range dives {
		if err := dive(fmt.Sprint("lode-", i+1), best); err != nil {
			return nil, err
		}
	}
	for _, s := range shown {
		if best[s].text == "" {
			return nil, fmt.Errorf("no run came to the %s screen", s)
		}
		frames = append(frames, best[s].text)
	}
	return frames, nil
}

// dive plays one run, and puts into best each frame that is livelier than the one there.
func dive(seed string, best map[view.Screen]frame) (err error) {
	h := host.New(host.Options{Seed: seed})
	defer func() { err = errors.Join(err, h.Close()) }()
	if err := h.Create("Diver", false); err != nil {
		return err
	}
	diver := bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, seed)
	model, err := tui.New(tui.Config{Host: h, Caps: term.Caps{Profile: colorprofile.TrueColor}})
	if err != nil {
		return err
	}
	window := script.NewDriver(model, width, height)
	for v := h.View(); v.Screen != view.ScreenResult; v = h.View() {
		if life := liveliness(v); life > best[v.Screen].life {
			best[v.Screen] = frame{life, model.View()}
		}
		cmd := diver.Choose(h.Fork())
		if no := h.Check(cmd); no.Refused() {
			return fmt.Errorf("the bot's %s is refused: %w", cmd.Do, no)
		}
		if h.Fatal(cmd) {
			break // the screen would ask first, and the run has shown all that it will
		}
		if err := window.Send(cmd); err != nil {
			return err
		}
	}
	return nil
}

// liveliness favours a battle that shows the game at a glance, and otherwise the middle of the track.
func liveliness(v view.View) int {
	switch b := v.Battle; {
	case v.Run == nil:
		return 0
	case b == nil:
		return min(v.Run.Floor, len(v.Run.Track)+1-v.Run.Floor)
	case b.Forecast == nil:
		return 0
	default:
		return battleLife(b)
	}
}

// battleLife favours a tower that is about to crit, then an open lode, a whole hand, a crowd, and the diver in the middle.
func battleLife(b *view.Battle) int {
	const crowd = 6 // more enemies than this hide one another's signs
	awake := lists.Count(b.Units, func(u view.Unit) bool { return u.Side == view.SideEnemy && !u.Asleep })
	diver, middle := b.Units[0].At, def.Pos{X: int8(b.Width / 2), Y: int8(b.Height / 2)}
	life := 100 + 3*min(awake, crowd) - max(awake-crowd, 0) - diver.Distance(middle)
	if b.Energy >= b.MaxEnergy && len(b.Hand) == 5 {
		life += 12
	}
	if b.Lode != nil && b.Lode.State == view.LodeOpen {
		life += 12
	}
	if crits := lists.Count(b.Forecast.Events, func(e event.Event) bool { return e.Kind == event.Damaged && e.Crit }); crits > 0 {
		life += 20 + 3*min(crits, 2)
	}
	return life
}
