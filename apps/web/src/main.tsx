import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries.ts';
import { signedIn } from './api/session.ts';
import { router } from './router.tsx';
import { SignIn } from './shell/sign-in.tsx';
import { applyTheme, storedTheme } from './shell/theme.tsx';
import './styles/base.css';
import './styles/shell.css';
import './styles/parts.css';
import './styles/pages.css';

applyTheme(storedTheme());

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      {signedIn ? <RouterProvider router={router} /> : <SignIn />}
    </QueryClientProvider>
  </StrictMode>,
);
