package acm

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// backoff is what the real controller leaves between two evaluations of a policy.
	backoff   = 5 * time.Second
	listEvery = 300 * time.Millisecond
)

// The real controller's reasons, of those that the stand-in can give.
const (
	foundAsExpected   = "Resource found as expected"
	foundDifferent    = "Resource found but does not match"
	foundUnwanted     = "Resource found but should not exist"
	missing           = "Resource not found but should exist"
	missingAsExpected = "Resource not found as expected"
	created           = "K8s creation success"
	updated           = "K8s update success"
	deleted           = "K8s deletion success"
)

// standIn gives verdicts as late as the real controller does. It has no policy logic: whether an object differs is the API server's to say.
type standIn struct {
	client client.Client
	// evaluated holds when each policy was last looked at, and reported when that last changed its status.
	evaluated, reported map[types.UID]time.Time

	mu  sync.Mutex
	log strings.Builder
}

func startStandIn(ctx context.Context, c client.Client) *Controller {
	s := &standIn{client: c, evaluated: map[types.UID]time.Time{}, reported: map[types.UID]time.Time{}}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for ; ctx.Err() == nil; time.Sleep(listEvery) {
			policies, err := Policies(ctx, c)
			s.note(err)
			for i := range policies {
				s.note(s.sync(ctx, &policies[i]))
			}
		}
	})
	stop := func() {
		cancel()
		running.Wait()
	}
	return &Controller{Stop: stop, Log: s.logged}
}

func (s *standIn) note(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		fmt.Fprintln(&s.log, err)
	}
}

func (s *standIn) logged() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

// sync evaluates a policy that is due. Until then its old verdict stays, with the generation that it was about.
func (s *standIn) sync(ctx context.Context, object *unstructured.Unstructured) error {
	policy, err := Read(object)
	if err != nil {
		return err
	}
	// Looking again only makes up for the real one's watches, so it does not delay the verdict on an edit.
	last := s.evaluated[object.GetUID()]
	if policy.Status.LastEvaluatedGeneration != object.GetGeneration() {
		last = s.reported[object.GetUID()]
	}
	if time.Since(last) < backoff {
		return nil
	}
	s.evaluated[object.GetUID()] = time.Now()
	status := s.evaluate(ctx, policy)
	if reflect.DeepEqual(status, policy.Status) {
		return nil
	}
	s.reported[object.GetUID()] = time.Now()
	if object.Object["status"], err = runtime.DefaultUnstructuredConverter.ToUnstructured(&status); err != nil {
		return err
	}
	return s.client.Status().Update(ctx, object)
}

func (s *standIn) evaluate(ctx context.Context, policy *Policy) Status {
	status := Status{Compliance: Compliant, LastEvaluatedGeneration: policy.Metadata.Generation}
	add := func(compliance, reason, message string) {
		kind := "notification"
		if compliance != Compliant {
			status.Compliance, kind = NonCompliant, "violation"
		}
		status.Details = append(status.Details, templateStatus{compliance, []condition{{kind, reason, message}}})
	}
	if policy.Spec.Raw != "" {
		add(NonCompliant, "Error processing template", "the stand-in does not know object-templates-raw")
	}
	for _, template := range policy.Spec.Templates {
		wanted := &unstructured.Unstructured{Object: template.Definition}
		reason, err := s.handle(ctx, template.ComplianceType, wanted, policy.Enforced())
		if err != nil {
			add(NonCompliant, "K8s error", err.Error())
			continue
		}
		related := relatedObject{Compliance: Compliant, Reason: reason}
		if reason == foundDifferent || reason == foundUnwanted || reason == missing {
			related.Compliance = NonCompliant
		}
		related.Object.APIVersion, related.Object.Kind = wanted.GetAPIVersion(), wanted.GetKind()
		related.Object.Metadata.Namespace, related.Object.Metadata.Name = wanted.GetNamespace(), wanted.GetName()
		status.Related = append(status.Related, related)
		add(related.Compliance, reason, "")
	}
	return status
}

// handle looks at one object, changes it if the policy is enforced, and returns the reason of the verdict.
func (s *standIn) handle(ctx context.Context, complianceType string, wanted *unstructured.Unstructured, enforced bool) (string, error) {
	text, err := json.Marshal(wanted.Object)
	if err != nil {
		return "", err
	}
	literal := wanted.GetName() != "" && wanted.Object["status"] == nil && !strings.Contains(string(text), "{{")
	if !literal || complianceType == "mustonlyhave" {
		return "", fmt.Errorf("only the real controller can evaluate this %s; see %s", wanted.GetKind(), ControllerVariable)
	}
	live := &unstructured.Unstructured{}
	live.SetGroupVersionKind(wanted.GroupVersionKind())
	err = s.client.Get(ctx, client.ObjectKeyFromObject(wanted), live)
	exists, unwanted := !apierrors.IsNotFound(err), complianceType == "mustnothave"
	switch {
	case exists && err != nil:
		return "", err
	case unwanted && !exists:
		return missingAsExpected, nil
	case unwanted && enforced:
		return deleted, s.client.Delete(ctx, live)
	case unwanted:
		return foundUnwanted, nil
	case !exists && enforced:
		return created, s.client.Create(ctx, wanted.DeepCopy())
	case !exists:
		return missing, nil
	}

	patch, patched := client.RawPatch(types.MergePatchType, text), live.DeepCopy()
	switch err := s.client.Patch(ctx, patched, patch, client.DryRunAll); {
	case err != nil:
		return "", err
	case reflect.DeepEqual(patched, live):
		return foundAsExpected, nil
	case enforced:
		return updated, s.client.Patch(ctx, live, patch)
	}
	return foundDifferent, nil
}
