package serve

import (
	"context"
	"math"
	"time"

	"lodefall/saves/hosting"
)

// sweep removes those who have been away too long without ever finishing a floor.
func (s *Server) sweep(ctx context.Context) { s.expire(ctx, s.config.Limits.Expiry, math.MaxInt) }

// makeRoom removes one such player sooner, for a newcomer to a full server. So keys that are made only to fill it keep nobody out for long.
func (s *Server) makeRoom() bool {
	return s.expire(context.Background(), min(time.Hour, s.config.Limits.Expiry), 1) > 0
}

func (s *Server) expire(ctx context.Context, age time.Duration, most int) (removed int) {
	ids, err := hosting.Expire(ctx, s.store, age, most)
	for _, id := range ids {
		s.config.Log.Info("expired", "player", id)
	}
	if s.counts.expired.Add(int64(len(ids))); err != nil {
		s.config.Log.Error("expiry failed", "error", err)
	}
	return len(ids)
}
