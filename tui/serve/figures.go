package serve

import (
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"lodefall/tui/serve/internal/metrics"
)

// counts are what has happened since the server started.
type counts struct {
	left, refused, scored metrics.Counts
	keys, saves           metrics.Histogram
	failedSaves, expired  atomic.Int64
}

func (c *counts) wrote(took time.Duration, err error) {
	if err != nil {
		c.failedSaves.Add(1)
	} else {
		c.saves.Observe(took)
	}
}

func (s *Server) health() error {
	if s.stopping.Load() {
		return errors.New("the server is stopping")
	}
	return s.store.Err()
}

func (s *Server) writeMetrics(p *metrics.Page) {
	guests, connections, up := 0, s.roster.connections(), 0
	for _, c := range connections {
		if c.id == "" {
			guests++
		}
	}
	if s.store.Err() == nil {
		up = 1
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory) // package runtime/metrics would add to the start of every local game

	p.Gauge("players", "Those who are connected, guests included.", len(connections))
	p.Gauge("guests", "Those who are connected without a key.", guests)
	p.Gauge("players_limit", "The most who can be connected.", s.config.Limits.Connections)
	p.Gauge("unsaved_games", "Games whose players have gone, held until they can be written.", s.roster.keptCount())
	p.Gauge("live_runs", "Those who let others watch, on all servers.", len(s.hub.Feeds()))
	p.Gauge("store_up", "1 unless the database cannot be reached.", up)
	p.Counts("left_total", "reason", "Connections that have ended.", &s.counts.left)
	p.Counts("refused_total", "reason", "Connections that were turned away.", &s.counts.refused)
	p.Counts("scores_total", "mode", "Runs that were offered to the scoreboard.", &s.counts.scored)
	p.Counter("expired_total", "Players who were removed, having never finished a floor.", s.counts.expired.Load())
	p.Counter("save_failures_total", "Saves that failed.", s.counts.failedSaves.Load())
	p.Histogram("save_seconds", "The time that a save takes.", &s.counts.saves)
	p.Histogram("key_seconds", "The time from reading a key to having drawn its frame.", &s.counts.keys)
	p.Gauge("memory_bytes", "Memory that is held from the system.", int(memory.Sys-memory.HeapReleased))
	p.Gauge("goroutines", "Goroutines that exist.", runtime.NumGoroutine())
	p.Gauge("start_time_seconds", "When the server started, since 1970.", int(s.started.Unix()))
}
