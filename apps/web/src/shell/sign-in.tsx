import { useMutation } from '@tanstack/react-query';
import { signIn } from '../api/session.ts';
import { Field, onForm } from '../parts/form.tsx';
import { Problem } from '../parts/loaded.tsx';
import logo from './logo.svg';

export function SignIn() {
  const attempt = useMutation({ mutationFn: signIn, networkMode: 'always' });
  return (
    <main className="sign-in">
      <form className="card stack" onSubmit={onForm((form) => attempt.mutate(form.text('token')))}>
        <img src={logo} alt="" width={40} height={40} />
        <h1>Sign in to Postern</h1>
        <Field label="Admin key or identity token" hint="Postern prints the admin key when it first starts.">
          {/* biome-ignore lint/a11y/noAutofocus: the page has nothing else to do */}
          <input name="token" type="password" autoComplete="current-password" required autoFocus />
        </Field>
        <Problem error={attempt.error} />
        <button type="submit" className="primary" disabled={attempt.isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
