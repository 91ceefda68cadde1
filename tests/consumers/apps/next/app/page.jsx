export { default } from '../Showcase.jsx';
