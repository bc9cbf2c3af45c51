package viewof

import (
	"sync"

	"lodefall/game/def"
	"lodefall/game/view"
)

// Memo keeps what has been put into words, which is most of a view's work. Any goroutine may use it.
// Definitions never change, so one that is keyed by them can serve every game.
type Memo[K comparable, V any] struct {
	mu    sync.Mutex
	known map[K]V
}

// mostRemembered bounds a memo, as there is no end to the designs, stats and reloaded mods that it may be asked about.
const mostRemembered = 1024

// Get returns the value of a key, which it has write make if it is not known.
func (m *Memo[K, V]) Get(key K, write func() V) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	v, ok := m.known[key]
	if !ok {
		if m.known == nil || len(m.known) == mostRemembered {
			m.known = map[K]V{}
		}
		v = write()
		m.known[key] = v
	}
	return v
}

var (
	printed  Memo[*def.Card, view.Card]
	cards    Memo[cardKey, view.Card]
	parts    Memo[partKey, view.Part]
	statuses Memo[statusKey, view.Term]
	held     Memo[def.Held, view.Term]
	relics   Memo[*def.Relic, view.Relic]
	terrains Memo[*def.Terrain, view.Term]
	enemies  Memo[enemyKey, string]
)

type (
	cardKey struct {
		card  *def.Card
		stats def.Stats
	}
	partKey struct {
		content *def.Content
		piece   def.Piece
	}
	statusKey struct {
		status *def.Status
		stacks int
		mine   bool
	}
	enemyKey struct {
		enemy *def.Enemy
		cycle int
	}
)
