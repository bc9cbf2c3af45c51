package game_test

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/game/storetest"
	"lodefall/game/view"
)

func TestMemoryKeepsTheContract(t *testing.T) {
	storetest.Run(t, func(*testing.T) game.Stores { return newMemory().stores("slot") })
	storetest.Catalogue(t, &contenttest.Rules(t).Campaign)
}

// memory is a data folder that holds JSON in memory, and whose writes can be made to fail.
type memory struct {
	sync.Mutex
	slots   map[string][]byte
	profile []byte
	steps   map[view.RunID][][]byte
	history []view.Record

	writes int
	// fails says whether a write, counted from 1, fails.
	fails func(write int) bool
}

var errDisk = errors.New("the disk is full")

func newMemory() *memory {
	return &memory{slots: map[string][]byte{}, profile: []byte("{}"), steps: map[view.RunID][][]byte{}}
}

func (m *memory) stores(slot string) game.Stores {
	return game.Stores{Playthrough: memorySlot{m, slot}, Profile: memoryProfile{m}, Ghosts: memoryGhosts{m}}
}

func (m *memory) write(do func() error) error {
	m.Lock()
	defer m.Unlock()
	if m.writes++; m.fails != nil && m.fails(m.writes) {
		return errDisk
	}
	return do()
}

func decode[T any](text []byte) (v T, err error) {
	err = json.Unmarshal(text, &v)
	return v, err
}

type memorySlot struct {
	*memory
	name string
}

func (m memorySlot) Load() (snapshot.Playthrough, error) {
	if m.slots[m.name] == nil {
		return snapshot.Playthrough{}, game.ErrAbsent
	}
	return decode[snapshot.Playthrough](m.slots[m.name])
}

func (m memorySlot) Save(s snapshot.Playthrough) error {
	return m.write(func() (err error) {
		m.slots[m.name], err = json.Marshal(s)
		return err
	})
}

type memoryProfile struct{ *memory }

func (m memoryProfile) Load() (snapshot.Profile, error) { return decode[snapshot.Profile](m.profile) }

func (m memoryProfile) Update(change func(snapshot.Profile) (snapshot.Profile, error)) error {
	return m.write(func() error {
		p, err := m.Load()
		if err != nil {
			return err
		}
		if p, err = change(p); err != nil {
			return err
		}
		m.profile, err = json.Marshal(p)
		return err
	})
}

type memoryGhosts struct{ *memory }

func (m memoryGhosts) Append(run view.RunID, steps []snapshot.Step) error {
	return m.write(func() error {
		text, err := json.Marshal(steps)
		m.steps[run] = append(m.steps[run], text)
		return err
	})
}

func (m memoryGhosts) Steps(run view.RunID) (all []snapshot.Step, err error) {
	if m.steps[run] == nil {
		return nil, game.ErrAbsent
	}
	for _, text := range m.steps[run] {
		steps, err := decode[[]snapshot.Step](text)
		if err != nil {
			return nil, err
		}
		all = append(all, steps...)
	}
	return all, nil
}

func (m memoryGhosts) Finish(r view.Record) error {
	return m.write(func() error {
		if !slices.ContainsFunc(m.history, func(have view.Record) bool { return have.Run == r.Run }) {
			m.history = slices.Insert(m.history, 0, r)
		}
		return nil
	})
}

func (m memoryGhosts) History(most int) ([]view.Record, error) {
	return slices.Clone(m.history[:min(most, len(m.history))]), nil
}
