package judge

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

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// prefix is where the API server keeps OLM's objects, as JSON.
const prefix = "/registry/operators.coreos.com/"

// Change is one write to a Subscription, InstallPlan or CSV.
type Change struct {
	Revision int64
	Key      string
	// Object is nil for a deletion.
	Object metav1.Object
}

// History is every change, in the order in which etcd stored them.
type History []Change

// Recorder watches etcd itself, so it misses nothing while the API server restarts.
type Recorder struct {
	mu      sync.Mutex
	history History
	err     error
}

// message is one of a watch's, as etcd's JSON gateway streams them.
type message struct {
	Result struct {
		Canceled bool `json:"canceled"`
		Events   []struct {
			KV struct {
				Key      []byte `json:"key"`
				Value    []byte `json:"value"`
				Revision int64  `json:"mod_revision,string"`
			} `json:"kv"`
		} `json:"events"`
	} `json:"result"`
}

// Record starts a Recorder, which runs until ctx ends.
func Record(ctx context.Context, etcdURL string) (*Recorder, error) {
	end := strings.TrimSuffix(prefix, "/") + "0" // the byte after the slash
	watch, err := json.Marshal(map[string]map[string][]byte{"create_request": {"key": []byte(prefix), "range_end": []byte(end)}})
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, etcdURL+"/v3/watch", bytes.NewReader(watch))
	if err != nil {
		return nil, err
	}
	// The headers come with the first message, which says that the watch is in place.
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // it ends with ctx
	if err != nil {
		return nil, err
	}
	r := &Recorder{}
	go func() {
		for messages := json.NewDecoder(response.Body); r.err == nil; {
			changes, err := next(messages)
			r.mu.Lock()
			r.history, r.err = append(r.history, changes...), err
			r.mu.Unlock()
		}
	}()
	return r, nil
}

func next(messages *json.Decoder) (changes History, err error) {
	var m message
	if err := messages.Decode(&m); err != nil {
		return nil, fmt.Errorf("watching etcd: %w", err)
	}
	if m.Result.Canceled {
		return nil, errors.New("etcd ended the watch")
	}
	for _, event := range m.Result.Events {
		change := Change{Revision: event.KV.Revision, Key: strings.TrimPrefix(string(event.KV.Key), prefix)}
		switch resource, _, _ := strings.Cut(change.Key, "/"); resource {
		case "subscriptions":
			change.Object = &v1alpha1.Subscription{}
		case "installplans":
			change.Object = &v1alpha1.InstallPlan{}
		case "clusterserviceversions":
			change.Object = &v1alpha1.ClusterServiceVersion{}
		default:
			continue
		}
		if event.KV.Value == nil {
			change.Object = nil
		} else if err := json.Unmarshal(event.KV.Value, change.Object); err != nil {
			return nil, fmt.Errorf("reading %s: %w", change.Key, err)
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// History returns what has been recorded, and an error if that may lack anything.
func (r *Recorder) History() (History, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clip(r.history), r.err
}
