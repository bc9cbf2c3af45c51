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
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/script"
	"lodefall/tui/term"
)

const (
	width, height = 120, 36
	seed          = "lode"
)

// shown holds the screens that take turns in the picture.
var shown = []view.Screen{view.ScreenBattle, view.ScreenBoon, view.ScreenAssembly, view.ScreenPath}

func main() {
	frames, err := play()
	if err == nil {
		_, err = os.Stdout.WriteString(slides(frames))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "picture:", err)
		os.Exit(1)
	}
}

// play dives once, and returns the liveliest frame of each screen that is shown.
func play() (frames []string, err error) {
	h := host.New(host.Options{Seed: seed})
	defer func() { err = errors.Join(err, h.Close()) }()
	if err := h.Create("Diver", false); err != nil {
		return nil, err
	}
	diver := bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, seed)
	model, err := tui.New(tui.Config{Host: h, Caps: term.Caps{Profile: colorprofile.TrueColor}})
	if err != nil {
		return nil, err
	}
	window := script.NewDriver(model, width, height)
	best, drawn := map[view.Screen]int{}, map[view.Screen]string{}
	for v := h.View(); v.Screen != view.ScreenResult; v = h.View() {
		if life := liveliness(v); life > best[v.Screen] {
			best[v.Screen], drawn[v.Screen] = life, model.View()
		}
		cmd := diver.Choose(h.Fork())
		if no := h.Check(cmd); no.Refused() {
			return nil, fmt.Errorf("the bot's %s is refused: %w", cmd.Do, no)
		}
		if h.Fatal(cmd) {
			break // the screen would ask first, and the run has shown all that it will
		}
		if err := window.Send(cmd); err != nil {
			return nil, err
		}
	}
	for _, s := range shown {
		if drawn[s] == "" {
			return nil, fmt.Errorf("the run never came to the %s screen; try another seed", s)
		}
		frames = append(frames, drawn[s])
	}
	return frames, nil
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

// battleLife favours a whole hand, an open lode, towers that are about to crit, and the diver in the middle.
func battleLife(b *view.Battle) int {
	const crowd = 9 // more units than this hide one another's signs
	diver, middle := b.Units[0].At, def.Pos{X: int8(b.Width / 2), Y: int8(b.Height / 2)}
	life := 100 + 2*min(len(b.Units), crowd) - max(len(b.Units)-crowd, 0) - diver.Distance(middle)
	if b.Energy >= b.MaxEnergy && len(b.Hand) == 5 {
		life += 8
	}
	if b.Lode != nil && b.Lode.State == view.LodeOpen {
		life += 12
	}
	for _, e := range b.Forecast.Events {
		if e.Kind == event.Damaged && e.Crit {
			life += 5
		}
	}
	return life
}
