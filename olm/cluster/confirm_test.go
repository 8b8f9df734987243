package cluster

import (
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

func TestAReadConfirmsOnlyACacheThatHasCaughtUp(t *testing.T) {
	type cache map[types.UID]string
	live := versions{"apps": {"a": "10", "b": "20"}}
	for name, c := range map[string]struct {
		// first is the cache when the read was made, and then is the cache of the next decision.
		first, then cache
		want        [2]bool
	}{
		"in step":              {cache{"a": "10", "b": "20"}, cache{"a": "10", "b": "20"}, [2]bool{true, true}},
		"moves on":             {cache{"a": "10", "b": "20"}, cache{"a": "100", "b": "20"}, [2]bool{true, true}},
		"catches up":           {cache{"a": "9", "b": "19"}, cache{"a": "10", "b": "21"}, [2]bool{false, true}},
		"moves, not enough":    {cache{"a": "8", "b": "20"}, cache{"a": "9", "b": "20"}, [2]bool{false, false}},
		"lacks an object":      {cache{"a": "10"}, cache{"a": "30"}, [2]bool{false, false}},
		"has a deleted object": {cache{"a": "10", "c": "5"}, cache{"a": "10", "c": "30"}, [2]bool{false, false}},
		"etcd was restored":    {cache{"a": "500", "b": "20"}, cache{"a": "500", "b": "20"}, [2]bool{false, false}},
		"versions are opaque":  {cache{"a": "10", "b": "20"}, cache{"a": "x", "b": "20"}, [2]bool{true, false}},
	} {
		var read liveRead
		var got [2]bool
		for i, objects := range []cache{c.first, c.then} {
			e := olm.ObservedObjects{Namespace: "apps"}
			for uid, version := range objects {
				e.Seen = append(e.Seen, &metav1.ObjectMeta{Namespace: "apps", UID: uid, ResourceVersion: version})
			}
			got[i] = read.compare(live, e) == nil
		}
		require.Equal(t, c.want, got, name)
	}
}
