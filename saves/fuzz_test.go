package saves

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lodefall/game"
)

// FuzzSlot checks that whatever opens can be played and saved. Most changes to
// bytes only break the JSON, so it also changes values, as tampering would.
func FuzzSlot(f *testing.F) {
	for _, data := range samples(f, "playthrough_*.json") {
		f.Add(data, uint64(0))
		f.Add(data, uint64(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, tampering uint64) { openAndPlay(t, tamper(data, tampering)) })
}

func TestATamperedSlotIsRefusedOrPlays(t *testing.T) {
	tries, opened := uint64(25), 0
	if testing.Short() {
		tries = 5
	}
	for _, data := range samples(t, "playthrough_*.json") {
		for seed := range tries {
			if openAndPlay(t, tamper(data, 1+seed)) {
				opened++
			}
		}
	}
	if opened == 0 {
		t.Error("nothing opened, so nothing was played")
	}
}

func openAndPlay(t *testing.T, data []byte) (opened bool) {
	defer func() {
		if !opened && t.Failed() {
			t.Logf("the slot: %s", data)
		}
	}()
	s := inMemory()
	slot := slotOf(t, s, "slot")
	must(t, s.Files.Write(slot.file, data))
	setup := game.Setup{Content: shipped(t), Headless: true, Stored: true}
	g, err := loadPlaythrough(setup, slot)
	if err != nil {
		return false
	}
	if what, _ := g.Fault(); what != "" {
		return false // it was saved on the result of an internal error
	}
	g.View()
	playOn(t, g, 30)
	must(t, g.Save(game.Stores{Playthrough: slot, Profile: s.Profile(), Ghosts: s.Ghosts()}))
	_, err = loadPlaythrough(setup, slot)
	must(t, err)
	return true
}

// tamper changes one or two values of a JSON document. A seed of zero changes none.
func tamper(data []byte, seed uint64) []byte {
	var doc any
	decoder := json.NewDecoder(bytes.NewReader(data))
	if decoder.UseNumber(); seed == 0 || decoder.Decode(&doc) != nil {
		return data
	}
	dice := rand.New(rand.NewPCG(seed, uint64(len(data))))
	for range 1 + dice.IntN(2) {
		if places := placesIn(doc, nil); len(places) > 0 {
			p := places[dice.IntN(len(places))]
			p.set(another(p, places, dice))
		}
	}
	out, _ := json.Marshal(doc) // it came from JSON
	return out
}

// place is a value in a document, which is under a key or in a list under one.
type place struct {
	value any
	set   func(any)
}

func placesIn(doc any, places []place) []place {
	switch doc := doc.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(doc)) {
			places = placesIn(doc[key], append(places, place{doc[key], func(v any) { doc[key] = v }}))
		}
	case []any:
		for i := range doc {
			places = placesIn(doc[i], append(places, place{doc[i], func(v any) { doc[i] = v }}))
		}
	}
	return places
}

func another(p place, places []place, dice *rand.Rand) any {
	if dice.IntN(6) == 0 {
		return nil
	}
	switch v := p.value.(type) {
	case json.Number:
		return []int64{-1, 0, 1, 2, 3, 7, 12, 13, 99, 1<<15 - 1, 1e9, 1<<63 - 1}[dice.IntN(12)]
	case bool:
		return !v
	case []any:
		return slices.Concat(v[min(1, len(v)):], v[:dice.IntN(len(v)+1)])
	case string:
		for range places {
			if other, ok := places[dice.IntN(len(places))].value.(string); ok {
				return other
			}
		}
	}
	return nil
}

// FuzzRecording checks that no file makes reading, watching or verifying a recording panic.
func FuzzRecording(f *testing.F) {
	for _, data := range samples(f, "recordings/*") {
		f.Add(data, uint64(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, tampering uint64) {
		s := inMemory()
		must(t, s.Files.Write("run", tamper(data, tampering)))
		steps, err := s.steps("run")
		if err != nil {
			return
		}
		if recording, err := game.Watch(steps); err == nil && len(recording.Frames) == 0 {
			t.Error("there is nothing to watch, and no error")
		}
		_ = game.Verify(shipped(t), steps) // it may well drift
	})
}
