package secure

import (
	"context"
	"crypto/sha256"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/go-logr/logr"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	authenticationclient "k8s.io/client-go/kubernetes/typed/authentication/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
)

const (
	// An admitted caller is remembered, so that scrapes cost the API server little. Refusals
	// are not, so that they cannot crowd those out. The clients' rate limit bounds their cost.
	admissionLifetime = 2 * time.Minute
	maxAdmitted       = 64
	reviewTimeout     = 10 * time.Second
)

type guard struct {
	next     http.Handler
	log      logr.Logger
	tokens   authenticationclient.TokenReviewInterface
	access   authorizationclient.SubjectAccessReviewInterface
	admitted *cache.LRUExpireCache
}

// Guard passes a request on to next only if its bearer token belongs to someone whom the cluster allows to get its path.
func Guard(config *rest.Config, next http.Handler, log logr.Logger) (http.Handler, error) {
	authentication, authenticationErr := authenticationclient.NewForConfig(config)
	authorization, authorizationErr := authorizationclient.NewForConfig(config)
	if err := errors.Join(authenticationErr, authorizationErr); err != nil {
		return nil, err
	}
	return &guard{
		next: next, log: log, admitted: cache.NewLRUExpireCache(maxAdmitted),
		tokens: authentication.TokenReviews(), access: authorization.SubjectAccessReviews(),
	}, nil
}

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	code, err := g.admit(r)
	if err != nil {
		g.log.Error(err, "Cannot check a caller of the metrics endpoint")
	}
	if code == http.StatusOK {
		g.next.ServeHTTP(w, r)
		return
	}
	if code == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	http.Error(w, http.StatusText(code), code)
}

func (g *guard) admit(r *http.Request) (code int, err error) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") || token == "" {
		return http.StatusUnauthorized, nil
	}
	key := sha256.Sum256([]byte(token + "\n" + r.URL.Path))
	if _, known := g.admitted.Get(key); known {
		return http.StatusOK, nil
	}
	ctx, cancel := context.WithTimeout(r.Context(), reviewTimeout)
	defer cancel()

	identity, err := g.tokens.Create(ctx, &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}, metav1.CreateOptions{})
	if err != nil {
		return http.StatusServiceUnavailable, err
	} else if !identity.Status.Authenticated {
		return http.StatusUnauthorized, nil
	}
	verdict, err := g.access.Create(ctx, mayGet(identity.Status.User, r.URL.Path), metav1.CreateOptions{})
	if err != nil {
		return http.StatusServiceUnavailable, err
	} else if !verdict.Status.Allowed {
		return http.StatusForbidden, nil
	}
	g.admitted.Add(key, struct{}{}, admissionLifetime)
	return http.StatusOK, nil
}

func mayGet(user authenticationv1.UserInfo, path string) *authorizationv1.SubjectAccessReview {
	// OpenShift keeps a token's scopes in these.
	extra := map[string]authorizationv1.ExtraValue{}
	for key, values := range user.Extra {
		extra[key] = authorizationv1.ExtraValue(values)
	}
	return &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user.Username, UID: user.UID, Groups: user.Groups, Extra: extra,
		NonResourceAttributes: &authorizationv1.NonResourceAttributes{Verb: "get", Path: path},
	}}
}
