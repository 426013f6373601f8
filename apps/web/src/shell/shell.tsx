import { Link, Outlet, useLocation, useNavigate } from '@tanstack/react-router';
import { Layers, LogOut, Menu, Search } from 'lucide-react';
import { useState } from 'react';
import { useLiveUpdates } from '../api/live.ts';
import { isAdmin, may, session, signOut } from '../api/session.ts';
import { onForm } from '../parts/form.tsx';
import { Toast, toastProblem } from '../parts/toast.tsx';
import logo from './logo.svg';
import { isWithin, SECTIONS } from './sections.ts';
import { Shortcuts } from './shortcuts.tsx';
import { ThemeButton } from './theme.tsx';

function SearchBox() {
  const navigate = useNavigate();
  return (
    <search className="search">
      <form onSubmit={onForm((form) => navigate({ to: '/trail', search: { id: form.text('id') } }))}>
        <Search />
        <input
          id="search"
          name="id"
          aria-label="Search any id"
          placeholder="Search any id"
          autoComplete="off"
          required
        />
        <kbd className="wide-only">/</kbd>
      </form>
    </search>
  );
}

function LiveState() {
  const connected = useLiveUpdates();
  return (
    <span className={`live ${connected ? 'good' : 'warn'}`} role="status">
      {connected !== undefined && (connected ? 'Live' : 'Reconnecting')}
    </span>
  );
}

function Navigation({ onLeave }: { onLeave(): void }) {
  const pathname = useLocation({ select: (location) => location.pathname });
  return (
    <nav aria-label="Sections">
      {SECTIONS.map((section) => (
        <Link
          key={section.path}
          to={section.path}
          className={isWithin(section, pathname) ? 'current' : ''}
          onClick={onLeave}
        >
          <section.Icon />
          {section.label}
        </Link>
      ))}
      {isAdmin && (
        <a href="/ui/queues">
          <Layers />
          Queues
        </a>
      )}
    </nav>
  );
}

export function Shell() {
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <div className="shell">
      <a className="skip" href="#content">
        Skip to the content
      </a>
      <header className="top">
        <button
          type="button"
          className="icon narrow-only"
          aria-label="Menu"
          aria-expanded={menuOpen}
          onClick={() => setMenuOpen(!menuOpen)}
        >
          <Menu />
        </button>
        <Link to="/" className="brand wide-only">
          <img src={logo} alt="" width={24} height={24} />
          Postern
        </Link>
        {may('identity') && <SearchBox />}
        <span className="spacer wide-only" />
        {may('read:messages') && <LiveState />}
        <Shortcuts />
        <ThemeButton />
      </header>
      <aside className={menuOpen ? 'side open' : 'side'}>
        <Navigation onLeave={() => setMenuOpen(false)} />
        <div className="account">
          <span>
            <strong className="clip">{session.address?.split('@')[0] ?? 'Admin'}</strong>
            <span className="muted clip">{session.domain}</span>
          </span>
          <button
            type="button"
            className="icon"
            aria-label="Sign out"
            title="Sign out"
            onClick={() => signOut().catch(toastProblem)}
          >
            <LogOut />
          </button>
        </div>
      </aside>
      <main id="content" tabIndex={-1}>
        <Outlet />
      </main>
      <Toast />
    </div>
  );
}
