package host

import (
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Steps returns a run's recording as it is stored.
func (h *Host) Steps(id view.RunID) ([]snapshot.Step, error) { return h.store.Ghosts().Steps(id) }
