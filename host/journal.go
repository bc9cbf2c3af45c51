package host

import (
	"encoding/json"
	"hash/crc32"
	"math/rand/v2"
	"time"

	"lodefall/game"
	"lodefall/game/command"
	"lodefall/game/event"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// A server cannot afford to write a whole slot for every move. A move within one
// screen of a run goes to the slot's journal, and the slot catches up a little later.
const (
	// syncEvery is how much of the journal a power cut can take.
	syncEvery = time.Second
	// The slot catches up after a random time between these, so that those who began together do not all write together.
	soonestCatchUp, latestCatchUp = 5 * time.Second, 25 * time.Second
	// mostMoves bounds a journal, and so the work of opening a slot.
	mostMoves = 1000
)

// journal is the writer's state while the slot is behind the game.
type journal struct {
	// moves have yet to be added. They are encoded as they are made, where the stack has grown already.
	moves []json.RawMessage
	// length counts those too that have been.
	length int
	// unsynced is set while some that have been added are not synced, and sync when it is time for that.
	unsynced, sync bool
	// tick runs for as long as the slot is behind, which is until catchUp at most.
	tick    *time.Timer
	catchUp time.Time
}

func (j *journal) behind() bool { return j.tick != nil }

func (j *journal) end() {
	if j.behind() {
		j.tick.Stop()
	}
	*j = journal{}
}

// saveMove is [Host.save] for a command that led from a screen.
func (h *Host) saveMove(s *session, cmd command.Command, events []event.Event, from view.Screen) {
	if !h.Remote() || s.slot == nil || cmd.Do == command.None || !inRun(from) || s.game.Screen() != from || !h.player.Unsaved().Empty() {
		h.save()
		return
	}
	move, err := json.Marshal(snapshot.Move{Command: cmd, Check: checksum(events)})
	j := &h.writer.journal
	if j.length++; err != nil || j.length > mostMoves {
		h.save()
		return
	}
	if !j.behind() {
		j.tick, j.catchUp = time.AfterFunc(syncEvery, h.tendJournal), time.Now().Add(soonestCatchUp+rand.N(latestCatchUp-soonestCatchUp))
	}
	j.moves = append(j.moves, move)
	h.startWriter()
}

func (h *Host) tendJournal() {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch j := &h.writer.journal; {
	case !j.behind():
	case time.Now().After(j.catchUp):
		h.save()
	default:
		if j.tick.Reset(syncEvery); j.unsynced {
			j.sync = true
			h.startWriter()
		}
	}
}

// writeJournal reports whether it could. It lets go of the lock while it waits for the disk.
func (h *Host) writeJournal() bool {
	j, s := &h.writer.journal, h.open
	if !s.resumable || h.writer.err != nil {
		return false
	}
	moves, sync := j.moves, j.sync
	j.moves, j.sync, j.unsynced = nil, false, !sync
	h.mu.Unlock()
	defer h.mu.Lock()
	if began := time.Now(); len(moves) > 0 {
		if s.slot.AddMoves(moves) != nil {
			return false
		}
		h.wrote(began, nil)
	}
	return !sync || s.slot.SyncMoves() == nil
}

// checksum stands for what a move did, as any player would have seen it.
func checksum(events []event.Event) uint32 {
	sum := crc32.NewIEEE()
	encoder := json.NewEncoder(sum)
	for i := range events {
		if events[i].Kind != event.Novelty {
			_ = encoder.Encode(&events[i]) // the next save of the slot would say so
		}
	}
	return sum.Sum32()
}

// afterMoves returns a playthrough with its moves made. It stops before one that does
// not do what it did, as after a change of rules: nothing happens that the player has not seen.
func afterMoves(setup game.Setup, stored snapshot.Playthrough) (snapshot.Playthrough, error) {
	moves := stored.Moves
	if stored.Moves = nil; len(moves) == 0 {
		return stored, nil
	}
	setup.Player, setup.Headless = nil, false
	g, err := game.Restore(setup, stored)
	if err != nil {
		return stored, err
	}
	g.Drain()
	for i, move := range moves {
		var events []event.Event
		if catch(func() { events, err = g.Apply(move.Command) }) != nil || err != nil || checksum(events) != move.Check {
			stored.Moves = moves[:i]
			return afterMoves(setup, stored)
		}
	}
	return g.Snapshot(), nil
}
