package fight_test

import (
	"context"
	"io"
	"slices"
	"strconv"
	"testing"
	"time"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui"
	"lodefall/tui/internal/tuitest"
	"lodefall/tui/term"
)

// wire is the far end of a terminal. It tells how many bytes each frame took.
type wire chan int

func (w wire) Write(frame []byte) (int, error) {
	w <- len(frame)
	return len(frame), nil
}

// settle waits until nothing more is drawn.
func (w wire) settle() {
	for {
		select {
		case <-w:
		case <-time.After(100 * time.Millisecond):
			return
		}
	}
}

// anyCard stands for the number of a card that has to be aimed.
const anyCard = "#"

// farReach lets the cards of the hand be aimed at any unit, so that there is always a choice.
const farReach = `card.strike.range = 0
card.strike.target = "unit"
card.shove.range = 0
card.shove.target = "unit"
card.guard = { type = "attack", target = "unit", effects = [{ do = "damage", amount = 3 }] }`

// BenchmarkKey times a key from its bytes to those of the frame that answers it,
// in a fight with a tower and two waves, with animation on and saves on disk.
func BenchmarkKey(b *testing.B) {
	const up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	for _, deed := range []struct {
		name, start string
		keys        []string
	}{
		{"step", "", []string{up, "u", down, "u"}},
		{"dash", "d", []string{"\t"}},
		{"build", "b", []string{"\t"}},
		{"card", anyCard, []string{"\t"}},
		{"look", "x", []string{up, right, down, left}},
	} {
		for name, size := range map[string]term.Size{"80x24": {Width: 80, Height: 24}, "120x36": {Width: 120, Height: 36}} {
			for colours, colorterm := range map[string]string{"256": "", "true": "truecolor"} {
				env := []string{"TERM=xterm-256color", "LANG=C.UTF-8", "COLORTERM=" + colorterm}
				b.Run(deed.name+"/"+name+"/"+colours, func(b *testing.B) { timeKeys(b, size, env, deed.start, deed.keys) })
			}
		}
	}
}

func timeKeys(b *testing.B, size term.Size, env []string, start string, keys []string) {
	g := fighting(b, tuitest.Setup{Floor: 3, Patches: []string{farReach}, Host: host.Options{Dir: b.TempDir()}})
	g.Play("b enter e e")
	if start == anyCard {
		start = strconv.Itoa(1 + slices.IndexFunc(battle(g).Hand, func(c view.Card) bool { return len(c.Targets) > 1 }))
	}
	caps := term.Detect(env)
	in, keyboard := io.Pipe()
	frames, done := make(wire, 1), make(chan error, 1)
	model, err := tui.New(tui.Config{Host: g.Host, Caps: caps, Animate: true})
	g.Must(err)
	go func() {
		_, err := term.RunRemote(context.Background(), model,
			term.Remote{In: in, Out: frames, Size: size, Erases: caps.Erases})
		done <- err
	}()
	press := func(key string) {
		_, err := io.WriteString(keyboard, key)
		g.Must(err)
	}
	press(start)
	frames.settle()

	var waits []time.Duration
	var sizes []int
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		pressed := time.Now()
		press(keys[n%len(keys)])
		select {
		case size := <-frames:
			sizes = append(sizes, size)
		case <-time.After(2 * time.Second):
			b.Fatal("the key drew nothing")
		}
		waits = append(waits, time.Since(pressed))
	}
	slices.Sort(waits)
	slices.Sort(sizes)
	b.ReportMetric(float64(waits[len(waits)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(sizes[len(sizes)/2]), "median-bytes")
	g.Must(keyboard.Close())
	frames.settle()
	g.Must(<-done)
}
