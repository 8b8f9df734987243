package chaos

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const reconnectDelay = 100 * time.Millisecond

// errWatchBroken is the one error after which a watch can go on where it left off.
var errWatchBroken = errors.New("the watch of etcd broke")

// Recorder watches etcd itself, so it misses nothing while the API server restarts.
type Recorder struct {
	url string
	// next is the revision to watch from.
	next int64

	mu      sync.Mutex
	changes []*history.Change
	state   history.State
	err     error
}

// message is one of a watch's, as etcd's JSON gateway streams them.
type message struct {
	Result struct {
		Header struct {
			Revision int64 `json:"revision,string"`
		} `json:"header"`
		CompactRevision int64 `json:"compact_revision,string"`
		Events          []struct {
			KV struct {
				Key      []byte `json:"key"`
				Value    []byte `json:"value"`
				Revision int64  `json:"mod_revision,string"`
			} `json:"kv"`
		} `json:"events"`
	} `json:"result"`
}

// Record starts a Recorder, which runs until ctx ends. It knows only the objects that are written from now on.
func Record(ctx context.Context, etcdURL string) (*Recorder, error) {
	r, started := &Recorder{url: etcdURL + "/v3/watch"}, make(chan error, 2)
	go func() {
		err := r.watch(ctx, func() { started <- nil })
		for r.next > 0 && errors.Is(err, errWatchBroken) && ctx.Err() == nil {
			time.Sleep(reconnectDelay)
			err = r.watch(ctx, nil)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		r.err = err
		started <- err
	}()
	return r, <-started
}

func (r *Recorder) watch(ctx context.Context, started func()) error {
	body, err := json.Marshal(map[string]map[string]any{"create_request": {"key": []byte("/registry/"), "range_end": []byte("/registry0"), "start_revision": r.next}})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return errors.Join(errWatchBroken, err)
	}
	defer response.Body.Close()
	for messages := json.NewDecoder(response.Body); ; {
		var m message
		if err := messages.Decode(&m); err != nil {
			return errors.Join(errWatchBroken, err)
		}
		if m.Result.CompactRevision > 0 {
			return errors.New("etcd has compacted what was still to be recorded")
		}
		if r.next == 0 {
			r.next = m.Result.Header.Revision + 1
			started()
		}
		for _, event := range m.Result.Events {
			if err := r.add(string(event.KV.Key), event.KV.Value, event.KV.Revision); err != nil {
				return fmt.Errorf("reading %s: %w", event.KV.Key, err)
			}
			r.next = event.KV.Revision + 1
		}
	}
}

// add records a write, if it is of a kind that the judge knows. Custom resources are stored as JSON, and under their group.
func (r *Recorder) add(key string, value []byte, revision int64) (err error) {
	path := strings.Split(key, "/")[2:]
	if strings.Contains(path[0], ".") {
		path = path[1:]
	}
	change := &history.Change{Key: history.Key{Resource: path[0], Name: path[len(path)-1]}, Revision: revision, At: time.Now()}
	if len(path) > 2 {
		change.Namespace = path[1]
	}
	custom := map[string]metav1.Object{
		"subscriptions": &v1alpha1.Subscription{}, "installplans": &v1alpha1.InstallPlan{},
		"clusterserviceversions": &v1alpha1.ClusterServiceVersion{}, history.Rollouts: &unstructured.Unstructured{},
	}[change.Resource]
	switch {
	case custom == nil && change.Resource != "configmaps" && change.Resource != "deployments":
		return nil
	case value == nil:
	case custom != nil:
		change.Object, err = custom, json.Unmarshal(value, custom)
	default:
		var object any
		object, _, err = scheme.Codecs.UniversalDeserializer().Decode(value, nil, nil)
		change.Object, _ = object.(metav1.Object)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.changes, r.state = append(r.changes, change), r.state.With(change)
	return err
}

// Recorded returns every change in the order in which etcd stored them, the state after the last, and an error if any may be missing.
func (r *Recorder) Recorded() ([]*history.Change, history.State, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clip(r.changes), r.state, r.err
}
