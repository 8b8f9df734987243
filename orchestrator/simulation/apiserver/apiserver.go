// Package apiserver is a Kubernetes API server in memory, with a clock of its own.
// It has resourceVersions, preconditions and finalizers, but no schemas, admission or field managers.
package apiserver

import (
	"reflect"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// Server holds the objects of one cluster.
type Server struct {
	Now      time.Time
	State    history.State
	Revision int64

	watchers []func(*history.Change)
}

// Watch has a function called after every change.
func (s *Server) Watch(watcher func(*history.Change)) { s.watchers = append(s.watchers, watcher) }

// Timestamp returns the time as an object would store it.
func (s *Server) Timestamp() metav1.Time { return metav1.NewTime(s.Now.Truncate(time.Second)) }

// Create stores a new object, which the caller must then leave alone. It does nothing if the name is taken.
func (s *Server) Create(object metav1.Object) {
	if s.State.Object(history.KeyOf(object)) == nil {
		object.SetUID(types.UID("uid-" + strconv.FormatInt(s.Revision+1, 10)))
		object.SetCreationTimestamp(s.Timestamp())
		object.SetGeneration(1)
		s.Replace(object)
	}
}

// Replace stores an object in place of the one of its name.
func (s *Server) Replace(object metav1.Object) {
	if object.GetDeletionTimestamp() != nil && len(object.GetFinalizers()) == 0 {
		s.commit(history.KeyOf(object), nil)
		return
	}
	if key := history.KeyOf(object); slices.Contains([]string{history.Extensions, history.Rollouts, history.Policies}, key.Resource) {
		before, exists := s.State.Object(key).(*unstructured.Unstructured)
		if exists && !reflect.DeepEqual(before.Object["spec"], object.(*unstructured.Unstructured).Object["spec"]) {
			object.SetGeneration(before.GetGeneration() + 1)
		}
	}
	object.SetResourceVersion(strconv.FormatInt(s.Revision+1, 10))
	s.commit(history.KeyOf(object), object)
}

// Update stores a changed copy of an object, and reports whether that made any difference.
func Update[T interface {
	metav1.Object
	DeepCopy() T
}](s *Server, object T, change func(T)) bool {
	changed := object.DeepCopy()
	change(changed)
	if reflect.DeepEqual(changed, object) {
		return false
	}
	s.Replace(changed)
	return true
}

// Delete removes an object, or marks it for removal while it has finalizers.
func (s *Server) Delete(key history.Key) {
	switch object := s.State.Object(key); {
	case object == nil || object.GetDeletionTimestamp() != nil:
	case len(object.GetFinalizers()) == 0:
		s.commit(key, nil)
	default:
		marked := deepCopy(object)
		marked.SetDeletionTimestamp(new(s.Timestamp()))
		s.Replace(marked)
	}
}

func (s *Server) commit(key history.Key, object metav1.Object) {
	s.Revision++
	change := &history.Change{Key: key, Revision: s.Revision, At: s.Now, Object: object}
	s.State = s.State.With(change)
	for _, watcher := range s.watchers {
		watcher(change)
	}
}
